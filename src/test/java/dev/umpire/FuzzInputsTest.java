package dev.umpire;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.compare.ComparisonFuzzer;
import dev.umpire.compare.DecodingFuzzer;
import dev.umpire.course.rosterfile.RosterFuzzer;
import dev.umpire.description.DescriptionFuzzer;
import dev.umpire.problemformat.PackageFuzzer;
import dev.umpire.problemformat.ZipFuzzer;
import dev.umpire.problemformat.tex.TexFuzzer;
import java.io.File;
import java.nio.file.Files;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.ThrowingConsumer;

/** Gives each fuzz target the inputs that fuzzing starts from, and those with which it has found a fault. */
class FuzzInputsTest {
    private static final File INPUTS = new File("src/test/fuzz");
    private static final Map<String, ThrowingConsumer<byte[]>> TARGETS = Map.of(
            "comparison", ComparisonFuzzer::fuzzerTestOneInput,
            "decoding", DecodingFuzzer::fuzzerTestOneInput,
            "description", DescriptionFuzzer::fuzzerTestOneInput,
            "package", PackageFuzzer::fuzzerTestOneInput,
            "roster", RosterFuzzer::fuzzerTestOneInput,
            "tex", TexFuzzer::fuzzerTestOneInput,
            "zip", ZipFuzzer::fuzzerTestOneInput);

    @TestFactory
    Stream<DynamicTest> eachTargetTakesItsInputs() {
        File[] folders = INPUTS.listFiles(File::isDirectory);
        assertThat(folders).extracting(File::getName).containsExactlyInAnyOrderElementsOf(TARGETS.keySet());
        return Stream.of(folders)
                .flatMap(folder -> Stream.of(folder.listFiles()))
                .sorted()
                .map(input -> DynamicTest.dynamicTest(
                        input.getPath(),
                        () -> TARGETS.get(input.getParentFile().getName()).accept(Files.readAllBytes(input.toPath()))));
    }
}
