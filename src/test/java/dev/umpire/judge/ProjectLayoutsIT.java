package dev.umpire.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.umpire.judge.files.SentFiles;
import dev.umpire.judge.source.StudentSource;
import dev.umpire.run.Ending;
import dev.umpire.run.Program;
import dev.umpire.run.build.BuildFailure;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.language.Languages;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.SmallPackage;
import dev.umpire.testing.Zips;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Projects as their languages' tools lay them out. Each line of a layout is a path, a space, and that file's text. */
@Tag("slow")
class ProjectLayoutsIT {
    @TempDir
    Path folder;

    static Stream<Arguments> layouts() {
        return Stream.of(
                arguments("cpp", """
                        p/src/main.cpp #include <cstdio>\\n#include "ring.hh"\\nint main() { printf("%d", twice(half())); }
                        p/src/half.cpp #include <my/half.h>\\nint half() { return 21; }
                        p/include/ring.hh #include "my/half.h"\\n#include "twice.tpp"
                        p/include/my/half.h int half();
                        p/include/twice.tpp template <class T> T twice(T x) { return 2 * x; }"""),
                arguments("python3", """
                        p/src/main.py from src.ring import x\\nprint(x)
                        p/src/ring.py x = 42
                        p/src/scratch.py ) ("""),
                arguments("python3", "game/__main__.py from game.ring import x; print(x)\ngame/ring.py x = 42"),
                arguments("pypy3", "p/__main__.py from .ring import x; print(x)\np/ring.py x = 42"),
                arguments("python3", "p/__main__.py from .ring import x; print(x)\np/ring.py x = 42"),
                arguments("python3", """
                        ring.py x = 42\\nif __name__ == '__main__': print(x)
                        test.py from ring import x; assert x == 42"""),
                arguments("javascript", "main.js for await (const x of [42]) console.log(x)"),
                arguments("go", """
                        ring/go.mod module ring
                        ring/main.go package main\\nimport "ring/size"\\nimport "fmt"\\nfunc main() { fmt.Println(size.X) }
                        ring/size/size.go package size; const X = 42"""),
                arguments("haskell", """
                        p/app/Main.hs import Ring\\nmain = print x
                        p/src/Ring.hs module Ring where\\nx = 42"""),
                arguments("rust", """
                        p/Cargo.toml [package]\\nname = "my-ring"
                        p/src/main.rs fn main() { println!("{}", my_ring::X); }
                        p/src/lib.rs pub const X: i32 = 42;"""),
                arguments("rust", """
                        p/Cargo.toml [package]\\nname = "ring"
                        p/src/main.rs mod ring; \\nfn main() { println!("{}", ring::X); }
                        p/src/ring.rs pub const X: i32 = 42;"""),
                arguments("rust", """
                        Cargo.toml [package]\\nname = "work"\\n[lib]\\nname = "ring"
                        src/main.rs fn main() { println!("{}", ring::X); }
                        src/lib.rs pub const X: i32 = 42;"""),
                arguments("java", """
                        Go.java class Demo { public static void main(String[] a) {} } \
                        public class Go { public static void main(String[] a) { System.out.println(Ring.X); } }
                        Ring.java class Ring { static int X = 42; }"""),
                arguments("kotlin", "Main.kt val x = 42; fun main() = println(x)\nBrute.kt val x = 0; fun main() {}"),
                arguments("kotlin", "Main.kt fun main() = println(x)\nRing.kt val x = 42; fun main() = println(0)"));
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("layouts")
    void itIsBuiltAndRun(String code, String layout) throws Exception {
        assertThat(printed(new SmallPackage(folder), code, layout)).isEqualTo("42");
    }

    @Test
    void aDriverTakesThePlaceOfTheStudentsOwnMain() throws Exception {
        SmallPackage problem = new SmallPackage(folder)
                .file("include/c/driver.c", "int x(void); int main() { __builtin_printf(\"%d\", x()); }");
        assertThat(printed(problem, "c", "main.c int main() {}\nsolution.c int x(void) { return 42; }"))
                .isEqualTo("42");
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments("java", "Gen or Solver", """
                        Ring.java class Solver { public static void main(String[] a) {} }
                        Gen.java public class Gen { public static void main(String[] a) {} }"""),
                arguments("c", "main of its own: ring.c", """
                        main.c int x(void); int main() { return x(); }
                        ring.c int x(void) { return 0; } int main() {}"""),
                arguments("python3", "ring.py", "main.py import ring\nring.py if __name__ == '__main__': ) ("));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource("faults")
    void aCompileErrorNamesTheFilesAtFault(String code, String words, String layout) {
        assertThatExceptionOfType(BuildFailure.class)
                .isThrownBy(() -> printed(new SmallPackage(folder), code, layout))
                .withMessageContaining(words);
    }

    private String printed(SmallPackage problem, String code, String layout) throws Exception {
        Toolchain toolchain = Sandboxes.require(code);
        PackagePrograms programs = JudgedPackage.of(problem, toolchain, folder).programs();
        Zips zip = new Zips();
        layout.lines()
                .forEach(line -> zip.file(
                        StringUtils.substringBefore(line, ' '),
                        StringUtils.substringAfter(line, ' ').replace("\\n", "\n")));
        try (SentFiles sent = SentFiles.inZip(Bytes.of(zip.bytes()))) {
            Program program = StudentSource.of(
                            sent.program(List.of(Languages.ofCode(code).orElseThrow()), 1 << 20))
                    .build(programs.problem(), toolchain, Files.createTempDirectory(folder, "build"));
            Path output = folder.resolve("output");
            Ending ending =
                    programs.runner().run(programs.runOf(program, Files.createFile(folder.resolve("input")), output));
            assertThat(ending.exitedWith(0)).as(ending.description()).isTrue();
            return Files.readString(output).strip();
        }
    }
}
