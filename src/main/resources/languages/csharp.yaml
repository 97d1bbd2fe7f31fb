name: C#
endings: [.cs]
install: [mono-mcs, libmono-system-numerics4.0-cil]
version: mono --version
editor: text/x-csharp
mounts: [/etc/mono]
environment:
  # Mono's own messages go to standard output unless they are sent elsewhere.
  MONO_LOG_DEST: /dev/stderr
main:
  names: [Main.cs, main.cs, Program.cs]
  pattern: \bstatic\s+[\w<>\s]*\bMain\s*\(
compile: >-
  mcs -optimize+ -debug -unsafe -warn:0 -langversion:latest -codepage:utf8 -define:ONLINE_JUDGE -r:System.Numerics
  -out:compiled.exe {sources}
run: mono --debug --gc-params=soft-heap-limit={memory_mib}m {folder}/compiled.exe
memory:
  runtime_mib: 32
  runtime_share: 0.25
  least_mib: 24
  exhausted: OutOfMemoryException|[Cc]ould not allocate
speed: {start_ms: 30, slowness: 1.5}
crashes:
  exit_code: 1
  message: "(?m)^(Unhandled Exception:\n|\\[ERROR\\] FATAL UNHANDLED EXCEPTION: )(System\\.([\\w.]+\\.)?)?"
  frame: " in .*/program/(?:.*/)?([^/:]+\\.cs):(\\d{1,9})"
  trace: after
  signs:
    - DEEP_RECURSION: StackOverflowException
    - INDEX: (Index|Argument)OutOfRangeException
    - DIVISION_BY_ZERO: DivideByZeroException
    - NUMBER_TOO_LARGE: OverflowException
    - NOT_A_NUMBER: FormatException
    - 'NULL': (NullReference|ArgumentNull)Exception
    - MISSING_KEY: KeyNotFoundException
    - EMPTY: "InvalidOperationException: .*(empty|no elements)"
    - CHANGED_IN_LOOP: "InvalidOperationException: Collection was modified"
    - WRONG_TYPE: InvalidCastException
    - MISSING_FILE: FileNotFoundException
    - EXCEPTION: ""
self_test:
  file: Next.cs
  program: |
    class Next {
        static void Main() {
            System.Console.WriteLine(System.Numerics.BigInteger.Parse(System.Console.ReadLine()) + 1);
        }
    }
