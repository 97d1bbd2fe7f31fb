package dev.umpire;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;
import org.junit.jupiter.api.Test;

class ManualLinksTest {
    private static final Pattern PAGE_OF_THE_MANUAL = Pattern.compile("\\bdocs/[\\w/-]+\\.md(#[\\w-]+)?");

    /** A Markdown file's relative links, and the anchors that GitHub gives its headings. */
    private static final class Page extends AbstractVisitor {
        final List<String> links = new ArrayList<>();
        final List<String> anchors = new ArrayList<>();

        Page(Path file) throws IOException {
            Parser.builder().build().parse(Files.readString(file)).accept(this);
            links.removeIf(link -> link.contains("://"));
        }

        @Override
        public void visit(Link link) {
            links.add(link.getDestination());
        }

        @Override
        public void visit(Image image) {
            links.add(image.getDestination());
        }

        @Override
        public void visit(Heading heading) {
            String text = TextContentRenderer.builder().build().render(heading).strip();
            anchors.add(text.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-'));
            visitChildren(heading);
        }
    }

    @Test
    void everyRelativeLinkLeadsToAFileAndItsHeading() throws IOException {
        List<String> broken = new ArrayList<>();
        for (Path file : files("README.md", "CHANGELOG.md", "docs")) {
            if (file.toString().endsWith(".md")) {
                for (String link : new Page(file).links) {
                    if (!resolves(file, link)) {
                        broken.add(file + ": " + link);
                    }
                }
            }
        }
        assertThat(broken).isEmpty();
    }

    @Test
    void everyPageThatCodeOrConfigurationNamesExists() throws IOException {
        List<String> broken = new ArrayList<>();
        for (Path file : files("src/main", "src/dist", "src/test/java", "docker", ".ci", "benchmark", "fuzz")) {
            String text = Files.readString(file, ISO_8859_1);
            for (var mention : PAGE_OF_THE_MANUAL.matcher(text).results().toList()) {
                if (!resolves(Path.of("README.md"), mention.group())) {
                    broken.add(file + ": " + mention.group());
                }
            }
        }
        assertThat(broken).isEmpty();
    }

    @Test
    void theReadmeLinksToEveryPage() throws IOException {
        assertThat(new Page(Path.of("README.md")).links.stream().map(Path::of))
                .containsAll(files("docs").stream()
                        .filter(file -> file.toString().endsWith(".md"))
                        .toList());
    }

    private static boolean resolves(Path from, String link) throws IOException {
        String path = StringUtils.substringBefore(link, "#");
        String anchor = StringUtils.substringAfter(link, "#");
        Path target = path.isEmpty() ? from : from.resolveSibling(path);
        return Files.exists(target) && (anchor.isEmpty() || new Page(target).anchors.contains(anchor));
    }

    private static List<Path> files(String... roots) throws IOException {
        List<Path> files = new ArrayList<>();
        for (String root : roots) {
            try (Stream<Path> tree = Files.walk(Path.of(root))) {
                tree.filter(Files::isRegularFile).forEach(files::add);
            }
        }
        return files;
    }
}
