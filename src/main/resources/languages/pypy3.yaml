name: PyPy 3
like: python3
# A package names PyPy by the last ending, since it has no other way to name the language of a generator or a validator.
endings: [.py, .py3, .pypy]
install: [pypy3]
version: [pypy3, -c, "import sys; print(*sys.pypy_version_info[:3], sep='.')"]
environment:
  # Left to itself, PyPy sizes its heap by the processor's cache, which on a server can exceed the memory limit.
  PYPY_GC_NURSERY: 4MB
compile:
  - pypy3
  - -Xint_max_str_digits=0
  - -ISc
  - |
    import sys
    sys.tracebacklimit = 0
    for name in sys.argv[1:]:
        compile(open(name, 'rb').read(), name, 'exec')
  - '{sources}'
run: env PYPY_GC_MAX={memory_mib}MB pypy3 -Xint_max_str_digits=0 -B {start} {folder}/{main}
memory:
  runtime_mib: 80
  runtime_share: 0.25
  least_mib: 16
  exhausted: (?m)^MemoryError|Cannot allocate memory|Using too much memory|out of memory
speed: {start_ms: 60, slowness: 3}
