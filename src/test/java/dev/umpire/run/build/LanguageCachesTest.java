package dev.umpire.run.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.run.Ending;
import dev.umpire.run.Limits;
import dev.umpire.run.Program;
import dev.umpire.run.Run;
import dev.umpire.run.language.Commands;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import dev.umpire.run.language.Sources;
import dev.umpire.testing.Sandboxes;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LanguageCachesTest {
    private static final Limits LIMITS = Limits.of(Duration.ofSeconds(60), 2L << 30, Limits.DISK_BYTES);

    @TempDir
    Path folder;

    private Toolchain toolchain;

    @BeforeEach
    void withCaches() {
        toolchain = new Toolchain(Sandboxes.require().runner(), folder, folder.resolve("caches"));
    }

    @Test
    void cppIsCompiledWithThePrecompiledHeader() throws Exception {
        Sandboxes.require("cpp");
        Language cpp = read(null, "cpp");
        assertThat(toolchain.warm(cpp)).isEmpty();
        Program compiler = commands(cpp, "a.cpp", "#include <bits/stdc++.h>\nint main() {}\n")
                .compile(Sources.of("a.cpp"), LIMITS.memoryBytes());

        Ending ending = toolchain
                .runner()
                .run(new Run(compiler.withArguments(List.of("-H")), null, folder.resolve("log"), LIMITS)
                        .writingTo(compiler.folder()));

        assertThat(ending.code()).isZero();
        assertThat(ending.errors()).startsWith("! /cache/bits/stdc++.h.gch");
    }

    @Test
    void javaStartsFromTheArchive() throws Exception {
        Language java = read(null, "java");
        assertThat(toolchain.warm(java)).isEmpty();
        Program program = build(
                java, "A.java", "class A { public static void main(String[] a) { new java.util.Scanner(\"\"); } }");
        List<String> logging = new ArrayList<>(program.command());
        logging.add(logging.indexOf("-cp"), "-Xlog:class+load");

        assertThat(errorsOf(program.withCommand(logging))).isEmpty();
        assertThat(folder.resolve("output")).content().contains("java.util.Scanner source: shared objects file");
    }

    @Test
    void noProgramCanChangeACacheAndANewVersionReplacesIt() throws Exception {
        Path tools = Files.createDirectories(folder.resolve("tools"));
        Path version = Files.writeString(tools.resolve("version"), "1.0");
        Path descriptions = Files.createDirectory(folder.resolve("languages"));
        Files.writeString(descriptions.resolve("shell.yaml"), """
                name: Shell
                endings: [.sh]
                mounts: [TOOLS]
                version: cat TOOLS/version
                cache: {fill: cp TOOLS/version kept}
                compile: sh {main} {cache}
                run: sh {folder}/{main} {cache}
                self_test: {file: next.sh, program: 'read n; echo $((n + 1))'}
                """.replace("TOOLS", tools.toString()));
        Language shell = read(descriptions, "shell");
        String vandal = "cd $1 && { chmod -R a+w .; echo x >kept; echo x >more; rm kept; cat *; } 2>/dev/null";
        assertThat(toolchain.warm(shell)).isEmpty();

        assertThat(errorsOf(build(shell, "a.sh", vandal))).isEmpty();
        assertThat(folder.resolve("output")).hasContent("1.0");

        Files.writeString(version, "2.0");
        assertThat(toolchain.warm(shell)).isEmpty();
        assertThat(errorsOf(build(shell, "a.sh", vandal))).isEmpty();
        assertThat(folder.resolve("output")).hasContent("2.0");
        assertThat(folder.resolve("caches/shell").toFile().list((in, name) -> new File(in, name).isDirectory()))
                .hasSize(1);
    }

    private static Language read(Path descriptions, String code) {
        return Languages.read(descriptions).stream()
                .filter(language -> language.code().equals(code))
                .findFirst()
                .orElseThrow();
    }

    private Commands commands(Language language, String file, String text) throws IOException {
        Path home =
                Files.createDirectory(Files.createTempDirectory(folder, "build").resolve("program"));
        Files.writeString(home.resolve(file), text);
        return toolchain.commands(language, file, home);
    }

    private Program build(Language language, String file, String text) throws Exception {
        Commands commands = commands(language, file, text);
        toolchain.compile(commands.compile(Sources.of(file), 1 << 28), LIMITS);
        return commands.run(Sources.of(file), 1 << 28);
    }

    private String errorsOf(Program program) throws Exception {
        Ending ending = toolchain.runner().run(new Run(program, null, folder.resolve("output"), LIMITS));
        assertThat(ending.code()).as(ending.errors()).isZero();
        return ending.errors();
    }
}
