name: Rust
endings: [.rs]
install: [rustc]
version: rustc --version
editor: text/x-rustsrc
main:
  names: [main.rs]
  pattern: (?m)^\s*(pub\s+)?fn\s+main\s*\(
# With panic=abort, a panic in any thread ends the program.
compile: >-
  rustc --edition 2021 --crate-name main -A warnings -C opt-level=3 -C codegen-units=1 -C panic=abort -C strip=symbols
  -o compiled.exe {main}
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
