package dev.umpire.run.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.umpire.run.build.BuildFailure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EntryPointTest {
    @TempDir
    Path folder;

    /** Each file is written as NAME=TEXT, and " & " stands between them. */
    private Sources choose(String language, String files) throws BuildFailure, IOException {
        List<String> names = new ArrayList<>();
        for (String file : StringUtils.splitByWholeSeparator(files, " & ")) {
            String name = StringUtils.substringBefore(file, "=");
            FileUtils.write(folder.resolve(name).toFile(), StringUtils.substringAfter(file, "="), UTF_8);
            names.add(name);
        }
        return new EntryPoint(Languages.ofCode(language).orElseThrow(), folder).choose(names, List.of(), null, true);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "python3 | a.py=print(1) & main.py=print(2) | main.py",
                "python3 | ring.py=x = 1 & solve.py=import ring | solve.py",
                "python3 | lib/__init__.py= & lib/ring.py=x = 1 & go.py=from lib.ring import x | go.py",
                "python3 | ring.py=if __name__: x = 1 & tests.py=import ring | ring.py",
                "python3 | ring.py=x = 1 & test.py=import ring | test.py",
                "python3 | check.py=import ring & go.py=import check & ring.py=x = 1 | go.py",
                "python3 | plot.py=print(1) & src/main.py=print(2) | src/main.py",
                "javascript | ring.js=if (require.main === module) go() & test.js=require('./ring') | ring.js",
                "cpp | src/main.cpp=int main() {} & tools/gen.cpp=int main() {} | src/main.cpp",
                "javascript | ring.js=exports.x = 1 & go.js=require('./ring') | go.js",
                "ruby | go.rb=require_relative 'ring' & ring.rb=X = 1 | go.rb",
                "rust | a.rs=pub fn x() {} & b.rs=fn main() {} | b.rs",
                "c | a.c=/* int main() */ int x; & b.c=int main(void) {} | b.c"
            })
    void theEvidentFileIsChosen(String language, String files, String main) throws Exception {
        assertThat(choose(language, files).main()).isEqualTo(main);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "python3 | a.py=print(1) & b.py=print(2) | a.py or b.py. Call that one main.py",
                "python3 | gen.py=print(1) & test.py=print(2) | gen.py or test.py",
                "python3 | gen/main.py=print(1) & solve.py=print(2) | gen/main.py or solve.py",
                "cpp | a.cpp=int main() {} & b.cpp=int main() {} & c.cpp=int x; | a.cpp or b.cpp. Call that one main.cpp"
            })
    void anUnclearStartNamesTheCandidates(String language, String files, String words) {
        assertThatExceptionOfType(BuildFailure.class)
                .isThrownBy(() -> choose(language, files))
                .withMessageContaining(words);
    }

    @Test
    void anotherFileWithAMainIsNotLinked() throws Exception {
        assertThat(choose("c", "brute.c=int main() {} & main.c=int main() {} & ring.c=int x;")
                        .files())
                .containsExactly("main.c", "ring.c");
    }
}
