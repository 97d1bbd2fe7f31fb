name: Python 3
endings: [.py, .py3]
install: [python3]
version: python3 --version
editor: text/x-python
family: python
environment:
  # Otherwise NumPy's linear algebra library starts a thread, with a buffer, for every core.
  OPENBLAS_NUM_THREADS: "1"
  OMP_NUM_THREADS: "1"
  MKL_NUM_THREADS: "1"
main:
  names: [__main__.py, main.py]
  pattern: '(?m)^if\b.*__name__'
# Without -Xint_max_str_digits, Python refuses to print, read or compile a number of over 4300 digits. The start script is
# replaced by its bytecode, so that no run has to compile it.
compile:
  - python3
  - -Xint_max_str_digits=0
  - -ISc
  - |
    import marshal, sys
    from _frozen_importlib_external import MAGIC_NUMBER, SourceFileLoader
    sys.tracebacklimit = 0
    for name in sys.argv[1:]:
        SourceFileLoader('checked', name).get_code('checked')
    with open('.start', 'rb+') as start:
        code = compile(start.read(), '.start', 'exec')
        start.seek(0)
        start.write(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
        start.truncate()
  - '{sources}'
run: python3 -Xint_max_str_digits=0 -BS {start} {folder}/{main}
memory: {least_mib: 10, exhausted: '(?m)^MemoryError|Cannot allocate memory'}
speed: {start_ms: 15, slowness: 30}
crashes:
  exit_code: 1
  message: '(?m)^  .*\n(?=[A-Za-z_][\w.]*(:|$))'
  frame: '(?m)^  File ".*/program/(?:[^"]*/)?([^"/]+)", line (\d{1,9})'
  trace: before
  signs:
    - DEEP_RECURSION: RecursionError
    - EMPTY: '(Index|Key|Value)Error: .*(pop from (an )?empty|arg.* empty)'
    - INDEX: IndexError
    - MISSING_KEY: KeyError
    - DIVISION_BY_ZERO: ZeroDivisionError
    - ASSERTION: AssertionError
    - END_OF_INPUT: EOFError
    - NOT_A_NUMBER: 'ValueError: (invalid literal for int|could not convert string)'
    - UNPACKING: 'ValueError: (not enough|too many) values to unpack'
    - NUMBER_TOO_LARGE: OverflowError
    - 'NULL': "(Type|Attribute)Error: .*'NoneType'"
    - WRONG_TYPE: 'TypeError: (unsupported operand|can only concat|.*not supported betw)'
    - UNDEFINED_NAME: NameError|UnboundLocalError
    - MISSING_FILE: FileNotFoundError
    - MISSING_MODULE: ModuleNotFoundError
    - CHANGED_IN_LOOP: 'RuntimeError: .* during iteration'
    - EXCEPTION: ''
self_test:
  file: next.py
  program: print(int(input()) + 1)
