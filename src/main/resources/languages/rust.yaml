name: Rust
endings: [.rs]
headers: [.toml]
install: [rustc]
version: rustc --version
editor: text/x-rustsrc
main:
  names: [main.rs]
  pattern: (?m)^\s*(pub\s+)?fn\s+main\s*\(
compile:
  - sh
  - -c
  # With panic=abort, a panic in any thread ends the program. Cargo.toml gives only the name of the library in src/lib.rs.
  - |
    options='--edition 2021 -A warnings -C opt-level=3 -C codegen-units=1 -C panic=abort' root=$1
    while [ ! -f "$root/Cargo.toml" ] && [ "$root" != . ]; do root=$(dirname "$root"); done
    name=$({ sed -n '/^\[lib]/,/^\[/p' "$root/Cargo.toml"; cat "$root/Cargo.toml"; } 2>/dev/null |
      sed -n 's/^name *= *"\([A-Za-z0-9_-]*\)".*/\1/p' | head -n 1 | tr - _)
    if [ -n "$name" ] && [ -f "$root/src/lib.rs" ] && ! grep -q 'mod lib;' "$1"; then
      rustc $options --crate-type rlib --crate-name "$name" -o libown.rlib "$root/src/lib.rs" || exit
      options="$options --extern $name=libown.rlib"
    fi
    rustc $options --crate-name main -C strip=symbols -o compiled.exe "$1" && rm -f libown.rlib
  - sh
  - "{main}"
run: env RUST_MIN_STACK={memory_kib}000 {folder}/compiled.exe
memory:
  exhausted: memory allocation of \d+ bytes failed|failed to spawn thread.*(WouldBlock|OutOfMemory)
speed: {start_ms: 1, slowness: 1}
crashes:
  exit_code: 134
  message: (?m)^thread '.*?' (\(\d+\) )?(?=panicked at |has overflowed)
  frame: ([^\s/:]+\.rs):(\d{1,9}):\d+
  trace: after
  # The cause stands before the place up to Rust 1.72, and on the next line after that.
  signs:
    - DEEP_RECURSION: has overflowed
    - INDEX: .*\n?.*(index out of bounds|out of range for slice|is out of bounds of)
    - DIVISION_BY_ZERO: .*\n?.*(divide by zero|a divisor of zero)
    - NUMBER_TOO_LARGE: .*\n?.*(Pos|Neg)Overflow
    - NOT_A_NUMBER: .*\n?.*Parse(Int|Float)Error
    - 'NULL': .*\n?.*on a `None` value
    - MISSING_KEY: .*\n?.*no entry found for key
    - BAD_SIZE: .*\n?.*capacity overflow
    - ASSERTION: .*\n?.*assertion.* failed
    - MISSING_FILE: .*\n?.*No such file
    - EXCEPTION: ""
  signals: {134: ABORT, 139: BAD_MEMORY}
self_test:
  file: next.rs
  program: |
    fn main() {
        let mut line = String::new();
        std::io::stdin().read_line(&mut line).unwrap();
        println!("{}", line.trim().parse::<i32>().unwrap() + 1);
    }
