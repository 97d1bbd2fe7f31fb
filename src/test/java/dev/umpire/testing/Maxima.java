package dev.umpire.testing;

/** A described problem that asks for the largest number of each test, with a program that gets negative lists wrong. */
public final class Maxima {
    public static final String RIGHT = program("max(a)");
    public static final String WRONG = program("max(a + [0])");

    private Maxima() {}

    private static String program(String answer) {
        return "for _ in range(int(input())):\n    input()\n    a = list(map(int, input().split()))\n    print("
                + answer + ")\n";
    }

    public static SmallPackage in(SmallPackage empty) {
        return empty.remove("generators")
                .file("statement/problem.en.md", "Print the largest number of each list.\n")
                .file("data/sample/1.in", "2\n3\n4 9 2\n2\n-5 6\n")
                .file("data/sample/1.ans", "9\n6\n")
                .reference(
                        "read t; while read n && read a; do m=-100; for x in $a; do [ $x -gt $m ] && m=$x; done; echo $m; done")
                .file("umpire.yaml", """
                        reference: submissions/accepted/solve
                        input: |
                          T
                          repeat T:
                            n
                            a[n]
                        where:
                          - 1 <= T <= 20
                          - 1 <= n <= 8
                          - -99 <= a <= 99
                        parts:
                          - {name: main, points: 100}
                        """);
    }
}
