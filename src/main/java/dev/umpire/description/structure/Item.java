package dev.umpire.description.structure;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** One entry of a block. Its {@code remark} is the author's explanation for the statement, and may be empty. */
public sealed interface Item {
    /** One line of the input. */
    record Row(List<Cell> cells, String remark) implements Item {
        /** The text of a line that has only quoted words. */
        public Optional<String> fixedText() {
            return cells.stream().allMatch(Keyword.class::isInstance)
                    ? Optional.of(
                            cells.stream().map(cell -> ((Keyword) cell).word()).collect(Collectors.joining(" ")))
                    : Optional.empty();
        }
    }

    /** A block that is read several times. */
    record Repeat(Scope scope, String remark) implements Item {}

    /** One line in any of several forms. Each form has one row, which starts with a keyword. */
    record OneOf(List<Scope> forms, String remark) implements Item {
        public static Row rowOf(Scope form) {
            return (Row) form.items().get(0);
        }

        public static String keywordOf(Scope form) {
            return ((Keyword) rowOf(form).cells().get(0)).word();
        }
    }

    /** What a row is made of. */
    sealed interface Cell permits Keyword, Variable {}

    /** A word that is always the same. */
    record Keyword(String word) implements Cell {}

    String remark();
}
