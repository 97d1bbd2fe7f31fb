# What a description need not say.
headers: []
offered: true
install: []
editor: text/plain
time_factor: 1
family: none
mounts: []
path: []
environment: {}
files: {}
main: {names: [], pattern: '(?!)'}
cache: {files: {}}
memory: {runtime_mib: 0, runtime_share: 0, least_mib: 1, exhausted: Cannot allocate memory}
speed: {start_ms: 1, slowness: 1}
crashes: {exit_code: -1, message: '(?!)', frame: '(?!)()()', trace: after, signs: [], signals: {}}
