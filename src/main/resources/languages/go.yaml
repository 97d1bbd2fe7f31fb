name: Go
endings: [.go]
headers: [.mod]
install: [golang-go]
version: go version
editor: text/x-go
environment:
  # Go would otherwise start threads for every core, look for a C compiler, and try to download things.
  GOMAXPROCS: "2"
  CGO_ENABLED: "0"
  GOTOOLCHAIN: local
  GOPROXY: "off"
  GOWORK: "off"
  GOENV: "off"
  GOFLAGS: -buildvcs=false
main:
  names: [main.go]
  pattern: (?m)^func\s+main\s*\(
cache:
  # Since 1.20, Go comes without a compiled standard library.
  fill:
    - sh
    - -c
    - |
      export GOCACHE="$PWD"
      usual='bufio|bytes|cmp|container/.*|errors|fmt|io|io/ioutil|log|maps|math|math/(big|bits|cmplx|rand.*)|os|regexp'
      go build $(go list std | grep -Ex "$usual|runtime/debug|slices|sort|strconv|strings|sync|time|unicode.*") &&
        rm -f trim.txt
compile:
  - sh
  - -c
  # Go must write to its cache, so it gets one of links into the warm one. Of go.mod only the module's name is kept,
  # since it may ask for a newer Go. Go passes over files with names such as prime_test.go, so the main one is renamed.
  # A folder that is named like the module stays around the program, and is then the module's root.
  - |
    export GOCACHE="$PWD/.cache" GOPATH="$PWD/.cache/path"
    case $1 in --cache=*) cp -Rs "${1#*=}" .cache || exit; shift ;; esac
    top=$PWD
    if [ -f "${1%%/*}/go.mod" ]; then
      name=${1%%/*}; cd "./$name" || exit
      for file; do shift; set -- "$@" "${file#"$name"/}"; done
    fi
    module=$(sed -n 's/^module[[:space:]]*"\{0,1\}\([^"[:space:]]*\).*/\1/p' go.mod 2>/dev/null)
    rm -f go.mod
    said=$(go mod init -- "${module:-program}" 2>&1) || { echo "$said" >&2; exit 1; }
    main=$1 package=$(dirname "$1"); shift
    for file; do
      shift
      [ "$(dirname "$file")" = "$package" ] || continue
      case /$file in
        *_test.go | */_*) [ "$file" != "$main" ] || { mv "$file" "$package/renamed.go"; set -- "$@" "$package/renamed.go"; } ;;
        *) set -- "$@" "$file" ;;
      esac
    done
    go build -ldflags='-s -w' -o "$top/compiled.exe" "$@" && cd "$top" && rm -rf .cache || exit
    [ -x compiled.exe ] || { echo 'The program must be in package main.' >&2; exit 1; }
  - sh
  - --cache={cache}
  - "{main}"
  - "{sources}"
run: env GOMEMLIMIT={memory_mib}MiB {folder}/compiled.exe
memory:
  runtime_mib: 16
  runtime_share: 0.125
  least_mib: 8
  exhausted: "(?m)^(fatal error|runtime): .*(out of memory|cannot allocate memory)"
speed: {start_ms: 2, slowness: 1}
crashes:
  exit_code: 2
  message: "(?m)^(panic|fatal error): (runtime error: )?"
  frame: (?m)^\t.*/program/(?:.*/)?([^/:]+\.go):(\d{1,9})
  trace: after
  signs:
    - DEEP_RECURSION: stack overflow
    - INDEX: (index|slice bounds) out of range
    - DIVISION_BY_ZERO: (integer divide|division) by zero
    - 'NULL': invalid memory address|assignment to entry in nil map
    - BAD_SIZE: "makeslice: "
    - WRONG_TYPE: interface conversion
    - NUMBER_TOO_LARGE: strconv\..*out of range
    - NOT_A_NUMBER: strconv\.
    - END_OF_INPUT: (unexpected )?EOF
    - MISSING_FILE: .*no such file
    - EXCEPTION: ""
self_test:
  file: next.go
  program: |
    package main

    import "fmt"

    func main() {
    	var number int
    	fmt.Scan(&number)
    	fmt.Println(number + 1)
    }
