name: Lua
endings: [.lua]
install: [lua5.4]
version: lua5.4 -v
editor: text/x-lua
main:
  names: [main.lua]
compile: [sh, -c, 'for file; do luac5.4 -p "$file" || exit; done', sh, "{sources}"]
run:
  - lua5.4
  - -e
  # Modules are found beside the program, and garbage stays under half of what is in use.
  - package.path = arg[0]:gsub("[^/]*$", "?.lua;", 1) .. package.path; collectgarbage("incremental", 150, 400)
  - "{folder}/{main}"
memory:
  runtime_mib: 4
  runtime_share: 0.25
  exhausted: not enough memory
speed: {start_ms: 2, slowness: 10}
crashes:
  exit_code: 1
  message: "(?m)^lua5\\.4: "
  frame: "/([^/:\\n]+\\.lua):(\\d{1,9}): "
  trace: after
  signs:
    - DEEP_RECURSION: .*stack overflow
    - DIVISION_BY_ZERO: .*attempt to perform 'n(//|%%)0'|.*attempt to divide by zero
    - 'NULL': .*(a nil value|with nil|compare nil|got nil|index is nil)
    - WRONG_TYPE: .*attempt to (perform|compare|concatenate|index|call)|.*no integer representation
    - ASSERTION: .*assertion failed
    - MISSING_MODULE: .*module '.*' not found
    - EXCEPTION: ""
self_test:
  file: next.lua
  program: |
    print(io.read("n") + 1)
