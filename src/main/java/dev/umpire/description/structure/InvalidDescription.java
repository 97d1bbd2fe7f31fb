package dev.umpire.description.structure;

import java.util.List;
import java.util.stream.Collectors;

/** A description that cannot be used, with all of its mistakes that were found. */
public final class InvalidDescription extends Exception {
    private static final long serialVersionUID = 1;

    private final transient List<Mistake> mistakes;

    public InvalidDescription(List<Mistake> mistakes) {
        super(mistakes.stream().map(Mistake::toString).collect(Collectors.joining("\n")));
        this.mistakes = List.copyOf(mistakes);
    }

    public List<Mistake> mistakes() {
        return mistakes;
    }
}
