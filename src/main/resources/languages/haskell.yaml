name: Haskell
endings: [.hs]
install: [ghc]
version: ghc --numeric-version
editor: text/x-haskell
mounts: [/var/lib/ghc]
main:
  names: [Main.hs, main.hs]
  pattern: (?m)^main\s*(::|=)
compile:
  - sh
  - -c
  # GHC links nothing unless it is told the name of a main module that is not called Main. The extensions are the
  # usual ones among those that GHC 9.2 turns on by itself.
  - |
    module=$(sed -n 's/^module  *\([A-Z][A-Za-z0-9_.]*\).*/\1/p' "$1" | head -n 1)
    ghc -O2 -v0 -w -rtsopts -package-env - -outputdir .objects -i"$(dirname "$1")":src:lib -main-is "${module:-Main}" \
      -XBangPatterns -XFlexibleContexts -XScopedTypeVariables -XTupleSections -optl-s -o compiled.exe "$1" && rm -rf .objects
  - sh
  - "{main}"
# The runtime keeps half of its heap free for copying, even if it holds only arrays, which are never copied.
run: [sh, -c, 'exec "$0" +RTS -M$((2 * {memory_mib}))m -K{memory_mib}m -A4m -F1.5 -c15 --RTS "$@"', "{folder}/compiled.exe"]
memory:
  runtime_mib: 16
  runtime_share: 0.5
  least_mib: 16
  exhausted: Heap exhausted|out of memory|Unable to commit \d+ bytes
speed: {start_ms: 3, slowness: 2}
crashes:
  exit_code: 1
  message: "(?m)^compiled\\.exe: (Uncaught exception .*\\s+)?"
  frame: (?:^|called at )(?:\S*/)?([^\s/:]+\.hs):\(?(\d{1,9})
  trace: after
  signs:
    - DIVISION_BY_ZERO: divide by zero|Ratio has zero denominator
    - EMPTY: .*empty (list|structure|map|set|ByteString)
    - INDEX: .*(index too large|negative index|[Ii]ndex.* out of (range|bounds)|Error in array index)
    - MISSING_KEY: .*is not an element (in|of) the map
    - NOT_A_NUMBER: "Prelude\\.read: no parse"
    - END_OF_INPUT: <stdin>.*end of file
    - 'NULL': Maybe\.fromJust
    - UNPACKING: user error \(Pattern match failure
    - MISSING_FILE: .*does not exist
    - EXCEPTION: ""
self_test:
  file: next.hs
  program: |
    main = readLn >>= \number -> print (number + 1 :: Int)
