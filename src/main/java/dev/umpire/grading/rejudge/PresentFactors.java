package dev.umpire.grading.rejudge;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.contest.ContestLanguages;
import dev.umpire.platform.Sql;
import dev.umpire.run.language.Languages;
import dev.umpire.scoring.Slot;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** The time factors that a rejudge's programs would get now, as a table for its queries. */
final class PresentFactors {
    /** SQL that joins {@code present.factor} to the submission {@code a}. It is null unless that is a program. */
    static final String JOIN = """
            left join unnest(?::bigint[], ?::text[], ?::text[]::numeric[]) present (contest_id, language, factor)
                   on present.contest_id = coalesce(a.contest_id, 0) and present.language = a.language""";

    private static final String USED = """
            select distinct s.contest_id, s.language from rejudges r join submissions s on s.problem_id = r.problem_id
            where r.id = ? and s.kind = 'PROGRAM'""";

    private record Used(@Nullable Long contestId, String code) {}

    private PresentFactors() {}

    /** Gives the parameters of {@link #JOIN}, followed by {@code others}. */
    static Object[] parameters(long rejudgeId, Object... others) {
        List<Long> contests = new ArrayList<>();
        List<String> codes = new ArrayList<>();
        List<String> factors = new ArrayList<>();
        for (Used used : Sql.list(USED, row -> new Used(row.getObject(1, Long.class), row.getString(2)), rejudgeId)) {
            Languages.ofCode(used.code()).ifPresent(language -> {
                contests.add(requireNonNullElse(used.contestId(), Slot.NO_CONTEST));
                codes.add(used.code());
                factors.add(ContestLanguages.of(used.contestId())
                        .factorOf(language)
                        .value()
                        .toPlainString());
            });
        }
        Object[] own = {contests.toArray(Long[]::new), codes.toArray(String[]::new), factors.toArray(String[]::new)};
        return ArrayUtils.addAll(own, others);
    }
}
