name: Ruby
endings: [.rb]
install: [ruby]
version: ruby --version
editor: text/x-ruby
environment:
  RUBY_THREAD_VM_STACK_SIZE: "{memory_kib}000"
  # Otherwise Ruby lets up to 160 MiB of garbage gather.
  RUBY_GC_MALLOC_LIMIT_MAX: "16777216"
  RUBY_GC_OLDMALLOC_LIMIT_MAX: "{memory_kib}00"
files:
  .start.rb: |
    Thread.abort_on_exception = true
main:
  names: [main.rb]
  pattern: __FILE__\s*==\s*\$|\$\w+\s*==\s*__FILE__
compile:
  - ruby
  - --disable-gems
  - -W0
  - -e
  - "begin; ARGV.each { RubyVM::InstructionSequence.compile_file(_1) }; rescue SyntaxError; abort $!.message; end"
  - --
  - "{sources}"
run: ruby -E UTF-8 --backtrace-limit=8 -r {folder}/.start.rb {folder}/{main}
memory:
  runtime_mib: 48
  runtime_share: 0.25
  least_mib: 8
  exhausted: NoMemoryError|failed to allocate memory|Cannot allocate memory
speed: {start_ms: 60, slowness: 30}
crashes:
  exit_code: 1
  message: (?m)^(?=\S.*:\d+:in .*\([\w:]+\)$)
  frame: /program/(?:[^:\n]*/)?([^/:\n]+\.rb):(\d{1,9}):in
  trace: after
  signs:
    - DEEP_RECURSION: .*\(SystemStackError\)
    - DIVISION_BY_ZERO: .*\(ZeroDivisionError\)
    - MISSING_KEY: .*\(KeyError\)
    - INDEX: .*\(IndexError\)
    - END_OF_INPUT: .*\(EOFError\)
    - 'NULL': .*(for nil\b|nil can't be coerced|with nil failed|conversion (of|from) nil)
    - NOT_A_NUMBER: .*invalid value for (Integer|Float)
    - BAD_SIZE: .*(negative array size|array size too big)
    - WRONG_TYPE: .*\(TypeError\)|.*comparison of .* failed
    - UNDEFINED_NAME: .*\(NameError\)
    - MISSING_FILE: .*\(Errno::ENOENT\)
    - MISSING_MODULE: .*\(LoadError\)
    - CHANGED_IN_LOOP: .*during iteration
    - EXCEPTION: ""
self_test:
  file: next.rb
  program: |
    puts gets.to_i + 1
