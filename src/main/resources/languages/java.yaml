name: Java
endings: [.java]
install: [default-jdk-headless]
version: '{java_home}/bin/java -fullversion'
editor: text/x-java
family: jvm
mounts: ['{java_home}', /etc/java*, /etc/crypto-policies]
# The cache is a class-data archive of the JDK's classes: those that the JDK archives itself, the compiler's, and those
# that programs commonly use.
cache:
  files:
    Usual.java: |
      import java.io.*;
      import java.math.*;
      import java.util.*;
      import java.util.stream.*;

      public class Usual {
          record Pair(int first, long second) {}

          public static void main(String[] arguments) throws IOException {
              com.sun.tools.javac.Main.compile(arguments);
              Scanner in = new Scanner("1 2 3.5 word\nline\n");
              double sum = in.nextInt() + in.nextLong() + in.nextDouble() + (in.next() + in.nextLine()).length();
              new Scanner(System.in).hasNext();
              BufferedReader lines = new BufferedReader(new InputStreamReader(System.in));
              new StreamTokenizer(lines).nextToken();
              new StringTokenizer(lines.readLine() + " ").nextToken();
              new DataInputStream(new FileInputStream(FileDescriptor.in)).readAllBytes();
              int[] numbers = Arrays.stream("2 1".split("\\s+")).mapToInt(Integer::parseInt).sorted().toArray();
              List<Integer> list = IntStream.of(numbers).boxed().collect(Collectors.toList());
              list.sort(Comparator.<Integer>comparingInt(n -> -n).thenComparing((a, b) -> a - b));
              Map<Pair, Integer> counts = new HashMap<>();
              for (int n : new PriorityQueue<>(new TreeSet<>(new ArrayDeque<>(new LinkedList<>(list))))) {
                  counts.merge(new Pair(n, new Random(n).nextLong()), 1, Integer::sum);
              }
              try (PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)))) {
                  out.printf("%d %.3f %s%n", 1, sum, new BigDecimal(BigInteger.TEN.pow(30)));
                  out.println(list.stream().map(String::valueOf).collect(Collectors.joining(" ")));
                  out.println(new BitSet() + " " + new Stack<>() + counts + java.nio.charset.StandardCharsets.UTF_8);
              }
          }
      }
  fill:
    - sh
    - -ec
    - |
      build='-XDstringConcat=inline -proc:none -encoding UTF-8 -d classes Usual.java'
      "$0/bin/javac" -J-XX:+UseSerialGC -J-Xmx512m $build
      "$0/bin/java" -XX:+UseSerialGC -Xmx512m -XX:DumpLoadedClassList=used -cp classes Usual $build
      cat "$0/lib/classlist" used | sed '/Usual/d; s/ id: .*//' >listed
      rm -r classes used Usual.java
      "$0/bin/java" -XX:+UseG1GC -XX:ActiveProcessorCount=2 -Xmx128m -Xshare:dump -XX:SharedClassListFile=listed -XX:SharedArchiveFile=classes.jsa
    - '{java_home}'
# Started as a class, the compiler can use the archived modules, which javac cannot. It ends too soon to repay the
# optimising compiler. The default way to join strings generates code when the program runs, which takes longer than
# most programs.
compile: >-
  {java_home}/bin/java -XX:+UseG1GC -XX:-UsePerfData -XX:ActiveProcessorCount=2 -Xms64m -Xmx1g -Xlog:disable
  -XX:SharedArchiveFile={cache}/classes.jsa -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0
  -XX:TieredStopAtLevel=1 -XX:Tier3InvocationThreshold=1000 -XX:Tier3MinInvocationThreshold=500
  -XX:Tier3CompileThreshold=5000 -XX:C1MaxInlineSize=10 -XX:-BytecodeVerificationRemote
  com.sun.tools.javac.Main -XDignore.symbol.file -XDstringConcat=inline -proc:none -encoding UTF-8 -d . {sources}
# On JDK 17 only G1 starts from the archived heap. A large machine's collector threads would use up the limit on
# processes. The JVM's warnings go to standard output unless told otherwise. Moving the archive to a random address
# takes a sixth of a start, and so does compiling methods that only the start calls.
run: >-
  {java_home}/bin/java -XX:+UseG1GC -XX:-UsePerfData -XX:ActiveProcessorCount=2 -Xss64m -Xmx{memory_mib}m
  -XX:SharedArchiveFile={cache}/classes.jsa -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0
  -XX:Tier3InvocationThreshold=2000 -XX:Tier3MinInvocationThreshold=1000 -XX:Tier3CompileThreshold=10000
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
