package dev.umpire.web.solving;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What somebody means by the words that they typed for a problem or a contest.
 *
 * @param offered all the problems or contests that they can see
 * @param matches those that fit best: by slug, else by the whole title, else by a part of either
 */
public record Lookup(String typed, List<Named> offered, List<Named> matches) {
    public record Named(String slug, String title) {}

    /**
     * Looks the text up. {@code inUse} recognises a slug that is not offered, such as one from a course that they have
     * left.
     */
    static Lookup of(String typed, List<Named> offered, Predicate<String> inUse) {
        if (typed.isEmpty()) {
            return new Lookup(typed, offered, List.of());
        }
        if (offered.stream().noneMatch(one -> one.slug().equals(typed)) && inUse.test(typed)) {
            return new Lookup(typed, offered, List.of(new Named(typed, typed)));
        }
        return new Lookup(typed, offered, best(typed, offered));
    }

    private static List<Named> best(String typed, List<Named> offered) {
        String part = typed.toLowerCase(Locale.ROOT);
        return Stream.<Predicate<Named>>of(
                        one -> one.slug().equals(typed),
                        one -> one.title().equalsIgnoreCase(typed),
                        one -> one.slug().contains(part)
                                || one.title().toLowerCase(Locale.ROOT).contains(part))
                .map(fits -> offered.stream().filter(fits).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** Whether the text is empty or has exactly one match. */
    boolean isSettled() {
        return typed.isEmpty() || matches.size() == 1;
    }

    /** Returns the slug of the only match, or an empty string. */
    String slug() {
        return matches.size() == 1 ? matches.get(0).slug() : "";
    }

    /** Returns the text for the search field: the match's title if that finds it again, and else what was typed. */
    public String shown() {
        return matches.size() == 1 && best(matches.get(0).title(), offered).equals(matches)
                ? matches.get(0).title()
                : typed;
    }

    public List<String> titles() {
        return offered.stream().map(Named::title).distinct().sorted().toList();
    }
}
