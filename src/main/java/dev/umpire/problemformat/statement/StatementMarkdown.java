package dev.umpire.problemformat.statement;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.commonmark.Extension;
import org.commonmark.ext.footnotes.FootnotesExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SourceSpan;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** Parses a statement. The page, the check and the search for images all read it this way. */
public final class StatementMarkdown {
    public static final List<Extension> EXTENSIONS = List.of(TablesExtension.create(), FootnotesExtension.create());

    private static final Parser PARSER = Parser.builder()
            .extensions(EXTENSIONS)
            .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
            .build();

    private StatementMarkdown() {}

    /** The tree has a {@link Formula} or a {@link SamplePlace} wherever the text has one. */
    public static Node parse(String markdown) {
        Placeholders placeholders = new Placeholders(markdown, Inserts.in(markdown, verbatim(markdown)));
        Node document = PARSER.parse(placeholders.text());
        for (Node block : children(document)) {
            placeholders.restoreIn(block);
        }
        for (FencedCodeBlock fence : all(FencedCodeBlock.class, document)) {
            if ("math".equals(fence.getInfo())) {
                Paragraph paragraph = new Paragraph();
                paragraph.appendChild(new Formula(fence.getLiteral(), true));
                fence.insertAfter(paragraph);
                fence.unlink();
            }
        }
        return document;
    }

    /** The tree without formulas, whose nodes have their positions in this very text. */
    static Node parseBlocks(String markdown) {
        return PARSER.parse(markdown);
    }

    /** The nodes of that type from {@code root} down, in reading order. No depth of nesting overflows the stack. */
    public static <T extends Node> List<T> all(Class<T> type, Node root) {
        List<T> found = new ArrayList<>();
        Deque<Node> open = new ArrayDeque<>(List.of(root));
        while (!open.isEmpty()) {
            Node node = open.pop();
            if (type.isInstance(node)) {
                found.add(type.cast(node));
            }
            for (Node child = node.getLastChild(); child != null; child = child.getPrevious()) {
                open.push(child);
            }
        }
        return found;
    }

    private static List<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }

    /** The positions of code and of addresses, where a dollar sign is itself. */
    private static BitSet verbatim(String markdown) {
        BitSet verbatim = new BitSet();
        for (Node node : all(Node.class, PARSER.parse(markdown))) {
            boolean link = node instanceof Link || node instanceof Image;
            if (link
                    || node instanceof Code
                    || node instanceof FencedCodeBlock
                    || node instanceof IndentedCodeBlock
                    || node instanceof LinkReferenceDefinition) {
                mark(node, verbatim, true);
            }
            boolean labelled = link
                    && node.getSourceSpans().stream()
                            .limit(1)
                            .noneMatch(span -> markdown.startsWith("<", span.getInputIndex()));
            if (labelled) {
                children(node).forEach(label -> mark(label, verbatim, false));
            }
        }
        return verbatim;
    }

    private static void mark(Node node, BitSet positions, boolean value) {
        for (SourceSpan span : node.getSourceSpans()) {
            positions.set(span.getInputIndex(), span.getInputIndex() + span.getLength(), value);
        }
    }
}
