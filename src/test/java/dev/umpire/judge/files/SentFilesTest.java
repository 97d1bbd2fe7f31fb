package dev.umpire.judge.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.umpire.judge.Bytes;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import dev.umpire.testing.Zips;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Programs as people pack them. In a layout, each word is a path, and a text may follow it in braces. */
class SentFilesTest {
    private static final long CODE_LIMIT = 128 << 10;
    private static final List<Language> LANGUAGES = Stream.of("java", "python3", "cpp", "c")
            .map(code -> Languages.ofCode(code).orElseThrow())
            .toList();

    private static Zips layout(String layout) {
        Zips zip = new Zips();
        Pattern.compile("([^\\s{]+)(?:\\{(.*?)})?")
                .matcher(layout)
                .results()
                .forEach(file ->
                        zip.file(file.group(1).replace('+', ' '), file.group(2) == null ? "code" : file.group(2)));
        return zip;
    }

    private static SentFiles.Found found(byte[] zip) throws BadSource, IOException {
        try (SentFiles sent = SentFiles.inZip(Bytes.of(zip))) {
            return sent.program(LANGUAGES, CODE_LIMIT);
        }
    }

    private static String paths(ProgramFiles program) {
        return program.files().stream().map(SourceFile::path).collect(Collectors.joining(" "));
    }

    static Stream<Arguments> layouts() {
        return Stream.of(
                arguments("python3: main.py util.py", """
                        hw+1/hw+1/main.py hw+1/hw+1/util.py __MACOSX/hw+1/._main.py hw+1/.DS_Store hw+1/.git/hooks/x.py
                        hw+1/hw+1/__pycache__/util.cpython-311.pyc hw+1/hw+1/main+-+Copy.py hw+1/hw+1/util+(1).py hw+1/README.md hw+1/1.in"""),
                arguments("python3: lib/__init__.py lib/ring.py main.py", """
                        p/main.py{from lib.ring import f} p/lib/__init__.py{} p/lib/ring.py p/setup.py p/.idea/misc.xml
                        p/mine/pyvenv.cfg p/mine/bin/f2py.py p/mine/lib/python3.11/site-packages/pip/main.py
                        p/tests/helpers.py p/build/lib/main.py p/node_modules/gyp/gyp.py"""),
                arguments("python3: solve.py", "solve.py test_solve.py{from solve import f} solve_test.py"),
                arguments("python3: test.py util.py", "test/test.py test/util.py"),
                arguments("python3: primes.txt run.py", "run.py{open('primes.txt')} primes.txt notes.txt"),
                arguments("java: src/main/java/com/acme/App.java src/main/java/com/acme/build/Tree.java", """
                        app/pom.xml app/src/main/java/module-info.java app/src/main/java/com/acme/App.java{package com.acme;}
                        app/src/main/java/com/acme/build/Tree.java{package com.acme.build;}
                        app/src/test/java/com/acme/AppTest.java{import org.junit.Test;}
                        app/target/classes/com/acme/App.class app/target/generated-sources/annotations/Made.java"""),
                arguments("java: Main.java TestCase.java", """
                        A/.classpath A/A.iml A/bin/Main.class A/out/production/A/Main.class A/build.gradle.kts A/gradlew
                        A/src/Main.java A/src/TestCase.java A/src/MainTest.java{import org.junit.jupiter.api.Test;}"""),
                arguments("cpp: main.cpp ring.cpp ring.h", """
                        main.cpp ring.cpp ring.h ring.o a.out main .vscode/tasks.json CMakeLists.txt tempCodeRunnerFile.cpp
                        cmake-build-debug/CMakeFiles/3.27/CompilerIdC/CMakeCCompilerId.c x64/Debug/main.obj"""),
                arguments("c: main.c sub/ring.c", "work\\main.c work\\sub\\ring.c work\\Thumbs.db"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("layouts")
    void theProgramIsFoundAmongTheLitter(String expected, String layout) throws Exception {
        SentFiles.Found found = found(layout(layout).bytes());
        assertThat(found.language().code() + ": " + paths(found.files())).isEqualTo(expected);
        if (found.files().files().size() > 1) {
            // A download that is sent again is the same program.
            assertThat(paths(found(found.files().stored().open().readAllBytes()).files()))
                    .isEqualTo(paths(found.files()));
        }
    }

    @Test
    void namesInAnOldCodePageOrWithLooseAccentsAreRead() throws Exception {
        ByteArrayOutputStream windows = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(windows, Charset.forName("IBM850"))) {
            zip.putNextEntry(new ZipEntry("Übung\\größe.py"));
            zip.write("pass".getBytes(UTF_8));
        }
        assertThat(paths(found(windows.toByteArray()).files())).isEqualTo("größe.py");
        assertThat(paths(found(layout("gro\u0308ße.py").bytes()).files())).isEqualTo("größe.py");
    }

    @Test
    void theSameFilesAreStoredAsTheSameBytesHoweverTheyWerePacked() throws Exception {
        assertThat(found(layout("a.py{1} b.py{2}").bytes()).files().stored().digest())
                .isEqualTo(found(layout("x/b.py{2} x/.git/HEAD x/a.py{1}").bytes())
                        .files()
                        .stored()
                        .digest());
        assertThat(found(layout("x/a.py{pass}").bytes()).files().stored().text())
                .isEqualTo("pass");
    }

    private static byte[] sources(int count) {
        Zips zip = new Zips();
        IntStream.range(0, count).forEach(number -> zip.file("m" + number + ".py", "pass"));
        return zip.bytes();
    }

    private static byte[] encrypted() {
        byte[] zip = layout("main.py").bytes();
        zip[new String(zip, ISO_8859_1).indexOf("PK\1\2") + 8] |= 1;
        return zip;
    }

    static Stream<Arguments> badZips() {
        byte[] good = layout("main.py util.py").bytes();
        byte[] bomb = new Zips().file("main.py", "#".repeat(4 << 20)).bytes();
        return Stream.of(
                arguments("cut short", Arrays.copyOf(good, good.length - 30)),
                arguments("main.py: This is encrypted", encrypted()),
                arguments("limit of 128 KiB", bomb),
                arguments("unpacks to more than the zip says", Zips.claiming(10, bomb)),
                arguments("201 files, and the limit is 200", sources(201)),
                arguments("leads out", layout("main.py ../x.py").bytes()),
                arguments("leads out", layout("C:\\main.py").bytes()),
                arguments(
                        "util.py is a link",
                        layout("main.py").link("util.py", "../util.py").bytes()),
                arguments("main.py is there twice", layout("main.py ./main.py").bytes()),
                arguments("as a file and as a folder", layout("a.py a.py/b.py").bytes()),
                arguments("named like a file", layout("main.py grader.py/b.py").bytes()),
                arguments("Rename -o.c", layout("main.c -o.c").bytes()),
                arguments("is empty", new Zips().bytes()),
                arguments("sources are empty", layout("main.py{ }").bytes()),
                arguments("main.py is not text", layout("main.py{a\0\1\2\0\0b}").bytes()),
                arguments("among Main.class", layout("Main.class").bytes()),
                arguments(
                        "Java (Main.java) and Python 3 (gen.py)",
                        layout("Main.java gen.py").bytes()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("badZips")
    void aBadZipIsRefusedWithItsCause(String cause, byte[] zip) {
        assertThatThrownBy(() -> found(zip)).isInstanceOf(BadSource.class).hasMessageContaining(cause);
    }

    @Test
    void litterCountsAgainstNoLimit() throws Exception {
        assertThat(found(sources(200)).files().files()).hasSize(200);
        Zips zip = layout("main.py")
                .file("venv/big.py", "#".repeat(1 << 20))
                .link("venv/bin/python", "/usr/bin/python3")
                .link("notes.md", "../notes.md");
        IntStream.range(0, 300).forEach(number -> zip.file("node_modules/m" + number + ".py", "pass"));
        assertThat(paths(found(zip.bytes()).files())).isEqualTo("main.py");
    }

    @Test
    void aFolderIsZippedWithoutItsLitter(@TempDir Path home) throws Exception {
        Path folder = home.resolve("hw");
        for (String path : List.of("src/a.rs", "src/b.rs", "a.o", ".git/HEAD", "target/CACHEDIR.TAG", "target/a.d")) {
            FileUtils.write(folder.resolve(path).toFile(), "code", UTF_8);
        }
        Files.writeString(folder.resolve("compiled"), "\177ELF\0");
        Path zip = home.resolve("sent.zip");
        FolderZip.write(List.of(folder), zip);
        assertThat(Zips.textsIn(Files.readAllBytes(zip))).containsOnlyKeys("src/a.rs", "src/b.rs");
        FolderZip.write(List.of(folder.resolve("src/b.rs"), folder.resolve("src/a.rs")), zip);
        assertThat(Zips.textsIn(Files.readAllBytes(zip))).containsOnlyKeys("a.rs", "b.rs");

        Files.createSymbolicLink(folder.resolve("src/c.rs"), Path.of("a.rs"));
        assertThatThrownBy(() -> FolderZip.write(List.of(folder), zip)).hasMessageContaining("src/c.rs is a link");
    }

    private static String attached(Zips zip) throws BadSource, IOException {
        try (SentFiles sent = SentFiles.inZip(Bytes.of(zip.bytes()))) {
            return paths(sent.allButLitter(CODE_LIMIT));
        }
    }

    @Test
    void anAttachedSourceThatIsTooLargeLosesItsDocumentsAndNeverItsCode() throws Exception {
        String large = "#".repeat(200_000);
        assertThat(attached(layout("solve.jl plot.py").file("report.pdf", large).file("solve", "\0" + large)))
                .isEqualTo("plot.py solve.jl");
        assertThatThrownBy(() -> attached(layout("util.py").file("solve.ipynb", large)))
                .hasMessageContaining("The largest: solve.ipynb");
    }

    private static String replayedIn(Zips zip) throws BadSource, IOException {
        return new AttachedSource(SourceFile.of("mine.zip", zip.bytes()))
                .program()
                .language()
                .code();
    }

    @Test
    void aReplayRunsTheLanguageOfTheFileCalledMain() throws Exception {
        assertThat(replayedIn(layout("solve.cpp generator/main.py{1}"))).isEqualTo("cpp");
        assertThat(replayedIn(layout("main.py{1} viz/plot.js"))).isEqualTo("python3");
    }

    @Test
    void anAttachedSourceMayBeInAnyLanguage() throws Exception {
        byte[] zip = layout("w/solve.jl w/Project.toml w/.git/HEAD w/run.log").bytes();
        assertThat(new AttachedSource(SourceFile.of("mine.zip", zip)).files())
                .extracting(SourceFile::path)
                .containsExactly("Project.toml", "solve.jl");
        assertThat(new AttachedSource(SourceFile.of("cut.zip", Arrays.copyOf(zip, 50))).files())
                .extracting(SourceFile::path)
                .containsExactly("cut.zip");
    }
}
