name: Java
endings: [.java]
install: [default-jdk-headless]
version: '{java_home}/bin/java -fullversion'
editor: text/x-java
family: jvm
mounts: ['{java_home}', /etc/java*, /etc/crypto-policies]
# Only the JDK's own classes run in the compiler, so they need no verifying.
# The default way to join strings generates code when the program runs, which takes longer than most programs.
compile: >-
  {java_home}/bin/javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-Xmx1g
  -J-XX:+UnlockDiagnosticVMOptions -J-XX:-BytecodeVerificationRemote
  -XDstringConcat=inline -proc:none -encoding UTF-8 -d . {sources}
# On JDK 17 only G1 starts from the archived heap. A large machine's collector threads would use up the limit on
# processes. The JVM's warnings go to standard output unless told otherwise.
run: >-
  {java_home}/bin/java -XX:+UseG1GC -XX:-UsePerfData -XX:ActiveProcessorCount=2 -Xss64m -Xmx{memory_mib}m
  -Xlog:disable -XX:+DisplayVMOutputToStderr -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true -cp {folder} {class}
# The limit is the heap's size, so that it means the same as in C. The collector's tables grow with the heap.
memory: {runtime_mib: 80, runtime_share: 0.125, least_mib: 8, exhausted: 'java\.lang\.OutOfMemoryError|Cannot allocate memory'}
speed: {start_ms: 50, slowness: 2}
crashes:
  exit_code: 1
  message: '(?:Exception in thread ".*?"|\nCaused by:) (?:java\.(?:lang|util|io)\.)?'
  # The JDK's own frames have a module and a slash.
  frame: '\tat [^\s/(]+\(([^:()]+):(\d{1,9})\)'
  trace: after
  signs:
    - DEEP_RECURSION: StackOverflowError
    - INDEX: (Array|String)?IndexOutOfBoundsException
    - DIVISION_BY_ZERO: 'ArithmeticException: .*(by zero|/ zero)'
    - NUMBER_TOO_LARGE: 'ArithmeticException: .*overflow'
    - NUMBER_TOO_LARGE: '(NumberFormat|InputMismatch)Exception: .*: "-?\d{10,}"\n'
    - END_OF_INPUT: 'NumberFormatException: (Cannot parse )?null'
    - NOT_A_NUMBER: (NumberFormat|InputMismatch)Exception
    - END_OF_INPUT: NoSuchElementException.*\n.*\.util\.(Scanner|StringTokenizer)\.
    - EMPTY: EmptyStackException|NoSuchElementException\n.*\.(removeFirst|removeLast)
    - 'NULL': NullPointerException
    - BAD_SIZE: NegativeArraySizeException
    - ASSERTION: AssertionError
    - WRONG_TYPE: ClassCastException
    - MISSING_FILE: FileNotFoundException
    - CHANGED_IN_LOOP: ConcurrentModificationException
    - EXCEPTION: ''
self_test:
  file: Next.java
  program: |
    class Next {
        public static void main(String[] arguments) {
            System.out.println(new java.util.Scanner(System.in).nextInt() + 1);
        }
    }
