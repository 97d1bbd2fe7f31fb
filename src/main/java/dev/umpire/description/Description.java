package dev.umpire.description;

import dev.umpire.description.generate.InputGenerator;
import dev.umpire.description.solve.Feasibility;
import dev.umpire.description.solve.Network;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.description.structure.Line;
import dev.umpire.description.structure.Mistake;
import dev.umpire.description.structure.Variable;
import dev.umpire.description.syntax.Parsed;
import dev.umpire.description.validate.InputValidator;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The description of an input, whose rules do not conflict. Two are equal if their texts are. */
public final class Description {
    private final List<Line> layout;
    private final List<Line> rules;
    private final Parsed parsed;
    private final Network network;
    private volatile @Nullable InputGenerator generator;

    private Description(List<Line> layout, List<Line> rules) throws InvalidDescription {
        this.layout = List.copyOf(layout);
        this.rules = List.copyOf(rules);
        this.parsed = Parsed.of(layout, rules);
        this.network = new Network(parsed.structure());
        Feasibility.requireNoConflict(network);
    }

    /** Reads the lines of {@code input}, of which there must be at least one, and those of {@code where}. */
    public static Description read(List<Line> layout, List<Line> rules) throws InvalidDescription {
        return new Description(layout, rules);
    }

    /** This description with further rules, such as a part's. */
    public Description where(List<Line> more) throws InvalidDescription {
        if (more.isEmpty()) {
            return this;
        }
        Description narrower = new Description(
                layout, Stream.concat(rules.stream(), more.stream()).toList());
        for (Variable variable : narrower.parsed.structure().variables()) {
            Variable general = parsed.structure().variables().get(variable.slot());
            if (variable.role() != general.role() || variable.decimals() != general.decimals()) {
                throw more.get(0)
                        .mistake("Only the problem's own 'where' can make " + variable.name()
                                + " a word or a real number. Put the widest such rule there, and narrow it here.");
            }
        }
        return narrower;
    }

    /** Warns of those of these rules that are allowed, but are probably a slip. */
    public List<Mistake> doubtsAbout(List<Line> someRules) {
        return Doubts.in(parsed.structure(), someRules);
    }

    /** Says what is wrong with an input: its line, the value and the rule. Empty if the input is valid. */
    public Optional<String> objectionTo(InputStream input) throws IOException {
        return InputValidator.objection(parsed.structure(), input);
    }

    /** Fails if the description can only validate, because a value lacks a bound or no input can be found. */
    public InputGenerator generator() throws InvalidDescription {
        InputGenerator made = generator;
        if (made == null) {
            made = InputGenerator.of(network);
            generator = made;
        }
        return made;
    }

    /** What was read, for {@link dev.umpire.description.prose.InputSection} and other translations of it. */
    public Parsed parsed() {
        return parsed;
    }

    /** The layout and the rules, without comments, remarks and blank lines. */
    public String text() {
        return Stream.concat(layout.stream(), rules.stream())
                .map(line -> line.text()
                        .replaceFirst("(?:^|\\s)(?:#|--)(?:\\s.*)?$", "")
                        .stripTrailing())
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Description description && text().equals(description.text());
    }

    @Override
    public int hashCode() {
        return text().hashCode();
    }
}
