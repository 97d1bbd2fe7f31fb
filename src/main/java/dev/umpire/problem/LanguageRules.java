package dev.umpire.problem;

import dev.umpire.account.Caller;
import dev.umpire.judge.source.TimeFactor;
import dev.umpire.run.language.Language;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * What a contest says about the languages of programs. The time limit of every student's program comes from here.
 *
 * @param languages the codes of those that it takes; empty for all
 * @param timeFactors by code. A language without one has the factor of its description.
 */
public record LanguageRules(List<String> languages, SortedMap<String, BigDecimal> timeFactors) {
    /** The rules of practice, and of a contest that sets none. */
    public static final LanguageRules NONE = new LanguageRules(List.of(), Collections.emptySortedMap());

    /** Finds the rules of the contest in which a program would count. */
    public interface Finder {
        /**
         * Gives {@link #NONE} for practice, and when the caller has yet to choose between contests.
         *
         * @param contest a query parameter
         */
        LanguageRules rulesFor(Optional<Caller> caller, ShownRevision problem, @Nullable String contest);
    }

    public boolean allows(Language language) {
        return languages.isEmpty() || languages.contains(language.code());
    }

    /** The problem's languages that these rules allow. */
    public List<Language> languagesOf(Outline problem) {
        return problem.languages().stream().filter(this::allows).toList();
    }

    public TimeFactor factorOf(Language language) {
        BigDecimal own = timeFactors.get(language.code());
        return own == null ? TimeFactor.of(language) : new TimeFactor(own);
    }
}
