name: OCaml
endings: [.ml]
headers: [.mli]
install: [ocaml-nox]
version: ocamlopt -version
editor: text/x-ocaml
main:
  names: [main.ml]
  pattern: (?m)^let\s+(\(\s*\)|_)\s*=
compile:
  - sh
  - -c
  # Linking a module runs it, so only those that the main one uses are linked, each after those that it uses.
  - |
    set -f; needed=$1 known= folders=
    for file; do folders="$folders -I $(dirname "$file")"; done
    if [ $# -eq 2 ] && [ ! -f "$1i" ]; then
      set -- "$1"
    else
      while [ "$needed" != "$known" ]; do
        known=$needed
        found=$(ocamldep -native $folders $known) || exit
        needed=$(for name in $(printf '%s\n' $found | sed -n 's/\.cm[ix]:\{0,1\}$//p' | sort -u); do
          for file in "$name.ml" "$name.mli"; do [ ! -f "$file" ] || echo "$file"; done
        done)
      done
      set -- $(ocamldep -sort $folders $needed)
    fi
    for library in str unix; do [ -f $library.ml ] || set -- -I +$library $library.cmxa "$@"; done
    exec ocamlopt -O3 -inline 200 -g -w -a $folders -o compiled.exe "$@"
  - sh
  - "{main}"
  - "{sources}"
# These ask for backtraces, a minor heap of 4 MiB, and a collector that keeps little garbage.
run: env OCAMLRUNPARAM=b,s=512k,o=60,l=1G {folder}/compiled.exe
memory:
  runtime_mib: 12
  runtime_share: 0.25
  least_mib: 4
  exhausted: "Fatal error: .*[Oo]ut.of.memory"
speed: {start_ms: 2, slowness: 1}
crashes:
  exit_code: 2
  message: "(?m)^Fatal error: exception (Stdlib\\.)?"
  frame: in file "(?:[^"]*/)?([^"/]+)"(?:\ \(inlined\))?, lines? (\d{1,9})
  trace: after
  signs:
    - DEEP_RECURSION: Stack.overflow
    - INDEX: Invalid_argument\("(index out of bounds|String\.sub|Array\.sub)|Failure\("nth
    - DIVISION_BY_ZERO: Division_by_zero
    - EMPTY: (Queue|Stack)\.Empty|Failure\("(hd|tl)"
    - MISSING_KEY: Not_found
    - END_OF_INPUT: End_of_file
    - NOT_A_NUMBER: Failure\("(int|float)_of_string|Scanf\.Scan_failure
    - BAD_SIZE: Invalid_argument\("(Array|Bytes)\.(make|init|create)
    - 'NULL': Invalid_argument\("option is None
    - ASSERTION: Assert_failure|.*Assertion failed
    - MISSING_FILE: Sys_error.*No such file
    - EXCEPTION: ""
  signals: {139: BAD_MEMORY}
self_test:
  file: next.ml
  program: |
    let () = print_int (read_int () + 1)
