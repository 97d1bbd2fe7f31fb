package dev.umpire.problem;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.umpire.problem.form.FormImages;
import dev.umpire.problem.form.SimplePackage;
import dev.umpire.problem.form.SimpleProblem;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;

class FormImagesTest {
    @Test
    void imagesWithNamesInAnyScriptKeepApart() {
        assertThat(Stream.of("Caf\u00E9 1.png", "\u56FE.png", "\u6811.png").map(FormImages::nameOf))
                .containsExactly("Cafe-1.png", "56fe.png", "6811.png");
    }

    @Test
    void anImageOfTheEditorialStaysOutOfTheStatementsFolder() throws Exception {
        SimpleProblem form = new ObjectMapper().readValue("""
                {"title": "Echo", "statement": "![](my-pic.png)", "editorial": "![](pic.png)",
                 "input": "n", "where": ["1 <= n <= 9"], "reference": {"language": "python3", "source": "print(input())"},
                 "images": [{"name": "my-pic.png", "content": "YQ=="}, {"name": "pic.png", "content": "Yg=="}]}""", SimpleProblem.class);

        List<String> images = new ArrayList<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(SimplePackage.zip("echo", form)))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                images.add(entry.getName());
            }
        }
        assertThat(images)
                .filteredOn(name -> name.endsWith(".png"))
                .containsOnly("statement/my-pic.png", "solution/pic.png");
    }
}
