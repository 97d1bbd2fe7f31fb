package dev.umpire.run.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DescriptionsTest {
    private static final String AWK = """
            name: AWK
            endings: [.awk]
            version: awk -W version
            compile: awk -f {main} -W dump
            run: awk -f {folder}/{main}
            self_test: {file: next.awk, program: '{ print $1 + 1 }'}
            """;

    @TempDir
    Path folder;

    @Test
    void theIndexListsEveryBundledFile() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/main/resources/languages"))) {
            assertThat(files.map(file -> file.getFileName().toString()))
                    .containsExactlyInAnyOrderElementsOf(Stream.concat(
                                    Stream.of("index.txt", "defaults.yaml"),
                                    Languages.read(null).stream().map(language -> language.code() + ".yaml"))
                            .toList());
        }
    }

    @Test
    void aFileAddsALanguageAfterTheBundledOnes() throws IOException {
        Files.writeString(folder.resolve("awk.yaml"), AWK);
        Files.writeString(folder.resolve("README.md"), "Our languages");
        Files.writeString(folder.resolve("._awk.yaml"), "\0\5");

        List<Language> all = Languages.read(folder);

        assertThat(all).hasSize(Languages.read(null).size() + 1);
        Language awk = all.get(all.size() - 1);
        assertThat(awk.code()).isEqualTo("awk");
        assertThat(awk.takes("sum.awk")).isTrue();
        assertThat(awk.timeFactor()).isEqualTo(1);
        assertThat(awk.installCommand()).isEmpty();
    }

    @Test
    void aFileChangesOnlyItsOwnKeysAndThoseOfLanguagesThatAreLikeIt() throws IOException {
        Language before = read("c");
        Files.writeString(folder.resolve("c.yml"), "time_factor: 1.5\nname: C17\noffered: false\n");

        assertThat(read("c").name()).isEqualTo("C17");
        assertThat(read("c").endings()).containsExactly(".c");
        assertThat(read("c").digest()).isNotEqualTo(before.digest());
        assertThat(read("cpp").timeFactor()).isEqualTo(1.5);
        assertThat(read("cpp").name()).isEqualTo("C++");
        assertThat(read("c").isOffered()).isFalse();
        assertThat(read("cpp").isOffered()).isTrue();
        assertThat(read("java").timeFactor()).isEqualTo(1);
    }

    @Test
    void aFileFromWindowsIsReadTheSame() throws IOException {
        Files.writeString(folder.resolve("awk.yaml"), AWK);
        String clean = read("awk").digest();
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE)) {
            Files.writeString(folder.resolve("awk.yaml"), "\uFEFF" + AWK.replace("\n", "\r\n"), charset);
            assertThat(read("awk").digest()).isEqualTo(clean);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "c.yaml | time_facter: 2 | the key time_facter is unknown. Did you mean 'time_factor'?",
                "c.yaml | memory: {least: 2} | the key memory.least is unknown",
                "c.yaml | time_factor: slow | the value of time_factor is of the wrong kind",
                "c.yaml | time_factor: 0 | time_factor must be from 0.1 to 100",
                "c.yaml | time_factor: | time_factor has no value",
                "c.yaml | run: {folder} | in run, text that starts with { needs quotes",
                "c.yaml | run: {folder}/a.out | it is not YAML",
                "c.yaml | run: ./a {memory_mb} | in run, {memory_mb} is no placeholder. Did you mean 'memory_mib'?",
                "c.yaml | endings: [c] | an ending is a dot and letters",
                "c.yaml | memory: {exhausted: '('} | Unclosed group",
                "c.yaml | path: [conda/bin] | whole paths",
                "c.yaml | files: {../outside: ''} | a name in files must stay inside the program's folder",
                "c.yaml | like: cpp | which is like this one",
                "c.yaml | - c | it must hold keys with values",
                "c23.yaml | like: cp | like names cp, which is no language. Did you mean",
                "zig.yaml | name: Zig | endings has no value",
                "My C.yaml | like: c | its name is the language's code"
            })
    void aMistakeIsNamedWithItsFile(String file, String text, String expected) throws IOException {
        Files.writeString(folder.resolve(file), text);

        assertThatThrownBy(() -> Languages.read(folder))
                .isInstanceOf(BadDescription.class)
                .hasMessageContaining(folder.resolve(file).toString())
                .hasMessageContaining(expected);
    }

    @Test
    void aFilesNameIsAlwaysOneWordAndNeverAnOption() throws IOException {
        Files.writeString(folder.resolve("awk.yaml"), AWK);

        assertThat(new Commands(read("awk"), "program", folder, null)
                        .compile(Sources.of("-v {folder} $0.awk"), 1 << 30)
                        .command())
                .containsExactly("awk", "-f", "./-v {folder} $0.awk", "-W", "dump");
    }

    private Language read(String code) {
        return Languages.read(folder).stream()
                .filter(language -> language.code().equals(code))
                .findFirst()
                .orElseThrow();
    }
}
