package dev.umpire.contest;

import dev.umpire.account.Caller;
import dev.umpire.course.Seat;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.LanguageRules;
import dev.umpire.problem.Outline;
import dev.umpire.problem.ShownRevision;
import dev.umpire.run.language.Language;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finds a contest's rules for languages, and holds programs to them. */
@Singleton
public record ContestLanguages(Admissions admissions) implements LanguageRules.Finder {
    /** The present rules for work in the contest with this id, which is null for practice. */
    public static LanguageRules of(@Nullable Long contestId) {
        return contestId == null
                ? LanguageRules.NONE
                : Transactions.call(() -> Contest.<Contest>findById(contestId).languageRules());
    }

    /** The rules for admitted work. The admission is null for practice. */
    public static LanguageRules under(Admissions.@Nullable Admission admission) {
        return admission == null ? LanguageRules.NONE : admission.contest().languageRules();
    }

    @Override
    public LanguageRules rulesFor(Optional<Caller> caller, ShownRevision problem, @Nullable String contest) {
        return Transactions.call(() -> caller.isPresent()
                        ? admissions.soleClaim(caller.get(), problem, contest).map(Admissions.Claim::contest)
                        : Optional.ofNullable(StringUtils.defaultIfEmpty(contest, null))
                                .map(ContestLanguages::knownToAll))
                .map(Contest::languageRules)
                .orElse(LanguageRules.NONE);
    }

    private static Contest knownToAll(String slug) {
        return Contest.named(slug)
                .filter(contest -> contest.isKnownTo(Seat.OUTSIDER))
                .orElseThrow(() -> Contest.absent(slug));
    }

    /** Refuses with 422 a language that the admitting contest does not take, also from its staff. */
    public static void require(Admissions.@Nullable Admission admission, Outline problem, Language language) {
        LanguageRules rules = under(admission);
        if (admission == null || rules.allows(language)) {
            return;
        }
        String codes = rules.languagesOf(problem).stream().map(Language::code).collect(Collectors.joining(", "));
        String where = problem.slug() + " in the contest " + admission.contest().slug;
        throw Refusal.invalidField(
                "language",
                codes.isEmpty()
                        ? "cannot be " + language.code() + ", nor any other: no language is allowed for " + where
                                + ". Tell its staff."
                        : "must be one of " + codes + " for " + where + ", not " + Refusal.quote(language.code())
                                + ".");
    }
}
