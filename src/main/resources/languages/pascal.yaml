name: Pascal
endings: [.pas, .pp, .dpr, .lpr]
install: [fp-compiler]
version: fpc -iV
editor: text/x-pascal
mounts: [/etc/fpc*.cfg]
main:
  names: [main.pas]
  pattern: (?is)\A(?!.*\bimplementation\b).*\bend\s*\.
compile:
  - sh
  - -c
  - |
    case $1 in *.dpr) mode=delphi ;; *) mode=fpc ;; esac
    fpc -M$mode -O2 -Sgic -gl -l- -v0 -ve -dONLINE_JUDGE -FE. '-Fu*' -ocompiled.exe "$1" >&2 || exit
    [ -f compiled.exe ] || { echo 'This is a unit, not a program.' >&2; exit 1; }
  - sh
  - "{main}"
run: "{folder}/compiled.exe"
memory:
  exhausted: Runtime error 203 |EOutOfMemory
speed: {start_ms: 1, slowness: 1}
crashes:
  # With SysUtils, an error is an exception. Without it, only the exit code tells.
  exit_code: 217
  message: "(?m)^An unhandled exception occurred at .*\n"
  frame: line (?=\d+ of (?:\S*/)?([^\s/]+))(\d{1,9})
  trace: after
  signs:
    - DIVISION_BY_ZERO: EDivByZero|EZeroDivide
    - INDEX: ERangeError
    - DEEP_RECURSION: EStackOverflow
    - NUMBER_TOO_LARGE: EIntOverflow|EOverflow
    - BAD_MEMORY: EAccessViolation|EInvalidPointer
    - NOT_A_NUMBER: "EConvertError|EInOutError: Invalid input"
    - MISSING_FILE: "EInOutError: File not found"
    - ASSERTION: EAssertionFailed
    - EXCEPTION: ""
  signals:
    2: MISSING_FILE
    106: NOT_A_NUMBER
    200: DIVISION_BY_ZERO
    201: INDEX
    202: DEEP_RECURSION
    204: BAD_MEMORY
    205: NUMBER_TOO_LARGE
    208: DIVISION_BY_ZERO
    215: NUMBER_TOO_LARGE
    216: BAD_MEMORY
    227: ASSERTION
self_test:
  file: next.pas
  program: |
    var number: longint;
    begin
      readln(number);
      writeln(number + 1)
    end.
