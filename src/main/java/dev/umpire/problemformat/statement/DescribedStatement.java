package dev.umpire.problemformat.statement;

import dev.umpire.description.prose.InputSection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.commonmark.node.Code;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;

/** Adds to a statement what the input's description says, and finds the title in its first heading. */
final class DescribedStatement {
    private static final String LIMITS = "{{limits}}";
    private static final Pattern INPUT = Pattern.compile(
            "(?iu)(?:the )?(?:input|eingabe|entr\u00E9e|entrada|indata|invoer|\u0432\u0445\u043E\u0434\u043D\u044B\u0435|\u8F93\u5165|\u5165\u529B)(?!\\p{L}).{0,20}");
    private static final Pattern AFTER_INPUT =
            Pattern.compile("(?i)(?:the )?(?:outputs?|samples?|examples?|notes?|explanations?)\\b.{0,30}");

    /** A heading, or a paragraph that is only a word or two in bold. */
    private record Title(String text, int level, int start, int end) {}

    private DescribedStatement() {}

    private static List<Title> titlesIn(String markdown) {
        List<Title> titles = new ArrayList<>();
        for (Node block = StatementMarkdown.parseBlocks(markdown).getFirstChild();
                block != null;
                block = block.getNext()) {
            boolean isBold = block instanceof Paragraph && block.getFirstChild() instanceof StrongEmphasis;
            if (block instanceof Heading || isBold) {
                Node words = isBold ? block.getFirstChild() : block;
                String text = StatementMarkdown.all(Node.class, words).stream()
                        .map(node -> node instanceof Text plain
                                ? plain.getLiteral()
                                : node instanceof Code code ? code.getLiteral() : "")
                        .collect(Collectors.joining());
                SourceSpan last =
                        block.getSourceSpans().get(block.getSourceSpans().size() - 1);
                titles.add(new Title(
                        text.strip(),
                        block instanceof Heading heading ? heading.getLevel() : 0,
                        block.getSourceSpans().get(0).getInputIndex(),
                        last.getInputIndex() + last.getLength()));
            }
        }
        return titles;
    }

    /** Takes the first heading off as the title, unless it starts a section such as Input. */
    static Document.Converted withoutTitle(String markdown) {
        return titlesIn(markdown).stream()
                .filter(title -> title.level() > 0)
                .findFirst()
                .filter(title -> markdown.substring(0, title.start()).isBlank()
                        || (!INPUT.matcher(title.text()).matches()
                                && !AFTER_INPUT.matcher(title.text()).matches()))
                .map(title -> new Document.Converted(
                        markdown.substring(0, title.start())
                                + StringUtils.stripStart(markdown.substring(title.end()), "\n"),
                        title.text()))
                .orElse(new Document.Converted(markdown, null));
    }

    /** The section goes before the Output section, or whatever else follows the story. */
    static String with(InputSection section, String markdown) {
        List<Title> titles = titlesIn(markdown);
        boolean hasLimits = markdown.contains(LIMITS);
        String text = markdown;
        if (titles.stream().noneMatch(title -> INPUT.matcher(title.text()).matches())) {
            Optional<Title> next = titles.stream()
                    .filter(title -> AFTER_INPUT.matcher(title.text()).matches())
                    .findFirst();
            int place = next.map(Title::start).orElse(markdown.length());
            int level = next.map(Title::level).orElse(2);
            text = markdown.substring(0, place).stripTrailing() + "\n\n"
                    + (level == 0 ? "**Input**" : "#".repeat(level) + " Input") + "\n\n" + section.layout()
                    + (hasLimits ? "" : "\n" + section.limits()) + "\n" + markdown.substring(place);
        }
        return text.replace(LIMITS, "\n\n" + section.limits() + "\n");
    }
}
