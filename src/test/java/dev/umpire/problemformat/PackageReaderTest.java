package dev.umpire.problemformat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.problemformat.archive.PackageFolder;
import dev.umpire.problemformat.statement.Sample;
import dev.umpire.testing.SmallPackage;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PackageReaderTest {
    @TempDir
    Path folder;

    private SmallPackage problem;

    @BeforeEach
    void writeAGoodPackage() {
        problem = new SmallPackage(folder);
    }

    private ProblemPackage read() throws Exception {
        Findings findings = new Findings();
        ProblemPackage read = PackageReader.read(problem.folder(), findings);
        if (!findings.errors().isEmpty()) {
            throw new InvalidPackage(findings.errors());
        }
        return read;
    }

    private String fingerprint() throws Exception {
        return PackageFolder.open(problem.folder(), new Findings()).fingerprint();
    }

    @Test
    void readsPartsLimitsAndSamples() throws Exception {
        problem.problemYaml("limits: {output: 32}")
                .parts(
                        "{name: no, points: 12.5, generator: 'generators/make {seed} 10'}",
                        "{name: large, points: 70, generator: 'generators/make --seed={seed}', window: 1h30m, submissions: 5}")
                .flags("case_sensitive")
                .file("data/secret/large/test_group.yaml", "output_validator_args: [float_tolerance, 1e-6]");
        ProblemPackage read = read();
        assertThat(read.limits().outputBytes()).isEqualTo(32 << 20);
        assertThat(read.presentation().samples()).containsExactly(new Sample("7\n", "7\n", null));
        Part first = read.part("no").orElseThrow();
        assertThat(first.points()).isEqualByComparingTo("12.5");
        assertThat(first.window()).isNull();
        assertThat(first.tries()).isEqualTo(10);
        assertThat(first.arguments().output()).containsExactly("case_sensitive");
        Part large = read.part("large").orElseThrow();
        assertThat(large.window()).hasMinutes(90);
        assertThat(large.tries()).isEqualTo(5);
        assertThat(((Generator.Command) large.inputs()).argumentsFor(99)).containsExactly("--seed=99");
        assertThat(large.arguments().output()).containsExactly("float_tolerance", "1e-6");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void filesSavedOnWindowsReadTheSame(String encoding) throws Exception {
        ProblemPackage clean = read();
        for (String name : List.of("problem.yaml", "umpire.yaml", "statement/problem.en.md", "data/sample/1.in")) {
            String text = Files.readString(problem.folder().resolve(name));
            problem.file(name, ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(Charset.forName(encoding)));
        }
        assertThat(read()).isEqualTo(clean);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            problem.yaml | name: [             | problem.yaml: This is not valid YAML
            problem.yaml | problem_format_version: 1999 | must be legacy, 2023-07-draft or 2025-09
            problem.yaml | type: scorign       | Did you mean 'scoring'?
            problem.yaml | limits: {output: 257} | 'limits.output' must be a whole number from 1 to 256
            umpire.yaml  | referance: x        | 'referance' is not a known key. Did you mean 'reference'?
            umpire.yaml  | growth: {expect: n!} | 'growth.expect' must be one of: 1, log n, n, n log n, n^2, n^3
            umpire.yaml  | {drills: a, drills: b} | 'drills' is given twice
            umpire.yaml  | reference: ../x     | 'reference' names ../x, which is not in the package
            umpire.yaml  | parts: []           | 'parts' must list at least one part
            umpire.yaml  | parts: [{points: -1}] | 'parts[1].points' must be a number from 0
            umpire.yaml  | parts: [{window: 10}] | 'parts[1].window' must be a length of time
            umpire.yaml  | parts: [{submissions: 0}] | 'parts[1].submissions' must be a whole number from 1
            umpire.yaml  | parts: [{generator: generators/make}] | with {seed} among its arguments
            umpire.yaml  | parts: [{name: a}, {name: a}] | 'parts[2].name' repeats the name a
            data/sample/2.in | 1               | data/sample/2.ans: This file is missing
            """)
    void aMistakeIsNamedWithItsFile(String file, String text, String finding) {
        problem.file(file, text);
        assertThatThrownBy(this::read).isInstanceOf(InvalidPackage.class).hasMessageContaining(finding);
    }

    @Test
    void everyMistakeIsReportedAtOnce() {
        problem.file("statement/problem.en.md", new byte[] {'Z', 'o', 0, '!'})
                .file("umpire.yaml", "a: " + "[".repeat(100) + "]".repeat(100))
                .file("problem.yaml", "#".repeat((1 << 20) + 1));
        assertThatThrownBy(this::read)
                .hasMessageContainingAll("problem.en.md: This file is not UTF-8", "Nesting Depth", "limit of 1 MiB");
    }

    @Test
    void theFingerprintFollowsContentsAndIgnoresLitter() throws Exception {
        String before = fingerprint();
        problem.file(".DS_Store", "x").file("data/sample/1.in~", "x").file("data/sample/1.in", "7\n");
        assertThat(fingerprint()).isEqualTo(before);
        problem.file("data/sample/1.in", "8\n");
        assertThat(fingerprint()).isNotEqualTo(before);
    }

    @Test
    void aStatementSavedAsWindows1252KeepsItsAccents() throws Exception {
        problem.file("statement/problem.en.md", "Zo\u00eb pays 5 \u20ac.".getBytes(Charset.forName("windows-1252")));
        assertThat(read().presentation().statement()).isEqualTo("Zo\u00eb pays 5 \u20ac.");
    }

    @Test
    void anchorsInYamlAreFollowed() throws Exception {
        problem.parts("&first {name: a, points: 5, generator: 'generators/make {seed}'}", "{<<: *first, name: b}");
        assertThat(read().part("b").orElseThrow().points()).isEqualByComparingTo("5");
    }

    @Test
    void aLinkIsFollowedOnlyInsideThePackage() throws Exception {
        Path outside = Files.writeString(folder.resolve("outside"), "x");
        Files.createSymbolicLink(problem.folder().resolve("data/sample/2.in"), outside);
        Files.createSymbolicLink(problem.folder().resolve("problem.pdf"), outside);
        Files.createSymbolicLink(problem.folder().resolve("data/secret"), Path.of("sample"));
        Findings findings = new Findings();
        PackageFolder.open(problem.folder(), findings).copyTo(folder.resolve("copy"));
        assertThat(findings.all())
                .extracting(finding -> finding.level() + " " + finding.path())
                .containsExactlyInAnyOrder("ERROR data/sample/2.in", "ERROR data/secret/2.in", "WARNING problem.pdf");
        assertThat(folder.resolve("copy/data/secret").toFile().list()).containsExactlyInAnyOrder("1.in", "1.ans");
        assertThat(folder.resolve("copy/problem.pdf")).doesNotExist();
    }
}
