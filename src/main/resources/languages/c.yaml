name: C
endings: [.c]
headers: [.h]
install: [gcc, libc6-dev]
version: cc -dumpfullversion -dumpversion
editor: text/x-csrc
family: c
main:
  names: [main.c, main.cpp, main.cc, main.cxx]
  pattern: '\b(?:int|void|signed|int32_t|auto)\s++main\s*+\('
compile: cc -std=gnu17 -O2 -w -DONLINE_JUDGE {code_model} {include} -o compiled.exe {sources} -x c {malloc} -lm
run: '{folder}/compiled.exe'
memory: {exhausted: 'std::bad_alloc|Cannot allocate memory'}
crashes:
  exit_code: 134
  message: "terminate called after throwing an instance of '|\\.exe:(?= .*Assertion)\
    |(?m)^(?=\\*\\*\\* |\\w+\\(\\): |double free|corrupted |Fatal glibc)"
  frame: '^ (?:[^\s:]*/)?([^\s:/]+):(\d{1,9}): '
  trace: after
  signs:
    - BAD_MEMORY: '\*\*\* |\w+\(\): |double free|corrupted |Fatal glibc| malloc\.c'
    - ASSERTION: ' .*Assertion'
    - NUMBER_TOO_LARGE: std::out_of_range'\s+what\(\):[ ]+sto
    - NOT_A_NUMBER: std::invalid_argument'\s+what\(\):[ ]+sto
    - MISSING_KEY: std::out_of_range'\s+what\(\):[ ]+\w*(map|Map_base)::at
    - INDEX: std::out_of_range
    - BAD_SIZE: std::(length_error|bad_array_new_length)
    - EXCEPTION: ''
  signals: {132: UNKNOWN, 133: UNKNOWN, 134: ABORT, 135: BAD_MEMORY, 136: DIVISION_BY_ZERO, 139: BAD_MEMORY}
self_test:
  file: next.c
  program: |
    #include <stdio.h>
    int main(void) { int n; scanf("%d", &n); printf("%d\n", n + 1); }
