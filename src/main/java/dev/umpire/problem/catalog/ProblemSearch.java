package dev.umpire.problem.catalog;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.platform.Fields;
import dev.umpire.problemformat.Difficulty;
import dev.umpire.problemformat.yaml.Classification;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** What to look for in the list of problems. These are query parameters, and each may be absent or empty. */
public record ProblemSearch(
        @RestQuery @Nullable String search,
        @RestQuery @Nullable String tag,
        @RestQuery @Nullable String difficulty,
        @RestQuery @Nullable String archived) {
    private static final int LONGEST = 200;

    public boolean isEmpty() {
        return StringUtils.isAllBlank(search, tag, difficulty, archived);
    }

    /** Refuses with 422 a parameter that makes no sense. */
    public Predicate<CatalogEntry> filter() {
        boolean ofArchive = Fields.flag("archived", StringUtils.stripToNull(archived));
        List<String> tags = Classification.tagsIn(Fields.line("tag", requireNonNullElse(tag, ""), LONGEST));
        Difficulty level = difficulty == null || difficulty.isEmpty()
                ? null
                : Fields.choice("difficulty", difficulty, List.of(Difficulty.values()));
        List<Predicate<CatalogEntry>> words = Stream.of(
                        StringUtils.split(Fields.line("search", requireNonNullElse(search, ""), LONGEST)))
                .distinct()
                .map(ProblemSearch::mentions)
                .toList();
        return entry -> entry.archived() == ofArchive
                && entry.classification().tags().containsAll(tags)
                && (level == null || level == entry.classification().difficulty())
                && words.stream().allMatch(word -> word.test(entry));
    }

    /** In a statement only the start of a word counts, or "tree" would find every street. */
    private static Predicate<CatalogEntry> mentions(String word) {
        String plain = plain(word);
        Pattern start = Pattern.compile("(?iu)(?<![a-z])" + Pattern.quote(word));
        return entry -> Stream.concat(
                                Stream.of(
                                        entry.problem().slug(), entry.problem().title()),
                                entry.classification().tags().stream())
                        .anyMatch(name -> plain(name).contains(plain))
                || start.matcher(entry.problem().statement()).find();
    }

    private static String plain(String text) {
        return StringUtils.stripAccents(text).toLowerCase(Locale.ROOT);
    }
}
