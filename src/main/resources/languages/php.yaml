name: PHP
endings: [.php]
install: [php-cli, php-bcmath, php-gmp, php-mbstring]
version: php --version
editor: text/x-php
mounts: [/etc/php*]
main:
  names: [main.php, index.php]
compile:
  - sh
  - -c
  - for file; do php -d display_errors=stderr -d log_errors=0 -d short_open_tag=1 -l "$file" >/dev/null || exit; done
  - sh
  - "{sources}"
# The JIT compiler passes over a file that is only seconds old, unless file_update_protection is off.
run: >-
  php -d memory_limit={memory_mib}M -d display_errors=stderr -d log_errors=0 -d short_open_tag=1 -d zend.assertions=1
  -d error_reporting=E_ALL&~E_WARNING&~E_NOTICE&~E_DEPRECATED
  -d opcache.enable_cli=1 -d opcache.file_update_protection=0 -d opcache.jit=tracing -d opcache.jit_buffer_size=32M
  {folder}/{main}
memory:
  runtime_mib: 40
  least_mib: 4
  exhausted: "Fatal error: +(Allowed memory size|Out of memory)|Cannot allocate memory"
speed: {start_ms: 30, slowness: 3}
crashes:
  exit_code: 255
  message: "Fatal error: +(Uncaught )?"
  frame: /program/(?:[^:(\n]*/)?([^/:(\n]+\.php)(?::|\(| on line )(\d{1,9})
  trace: after
  signs:
    - DIVISION_BY_ZERO: DivisionByZeroError
    - DEEP_RECURSION: "Error: Maximum call stack"
    - ASSERTION: AssertionError
    - EMPTY: .*(empty (datastructure|heap)|must contain at least one element)
    - INDEX: .*(Index|Offset) invalid or out of range
    - 'NULL': .*(null given|on null)
    - WRONG_TYPE: TypeError
    - UNDEFINED_NAME: "Error: (Call to undefined|Undefined constant|Class .* not found)"
    - MISSING_MODULE: .*Failed opening required
    - EXCEPTION: ""
self_test:
  file: next.php
  program: |
    <?php echo (int) fgets(STDIN) + 1;
