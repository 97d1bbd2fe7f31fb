package dev.umpire.web.course;

import dev.umpire.contest.ContestRequest;
import dev.umpire.contest.ContestView;
import dev.umpire.problemformat.Mode;
import dev.umpire.scoring.Period;
import dev.umpire.scoring.Scoring;
import dev.umpire.web.Form;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Turns the form of a contest into the request that the API would get. */
final class ContestForm {
    private final Form form;
    private final @Nullable ContestView old;

    /** {@code old} is null for a new contest. */
    ContestForm(Form form, @Nullable ContestView old) {
        this.form = form;
        this.old = old;
    }

    /** Builds the request. A setting that the form does not show stays as it was. */
    ContestRequest request() {
        Optional<ContestView> before = Optional.ofNullable(old);
        String scoring = form.text("scoring");
        String lateUntil = time("late_until", before.map(ContestView::late).map(Period.Late::until));
        return new ContestRequest(
                form.text("title"),
                form.optional("course"),
                time("starts_at", before.map(ContestView::startsAt)),
                time("ends_at", before.map(ContestView::endsAt)),
                form.optional("time_zone"),
                scoring,
                new ArrayList<>(form.all("problems")),
                form.whole("attempts"),
                modes(),
                showsLanguages() ? new ArrayList<>(form.all("languages")) : null,
                showsLanguages() ? timeFactors() : null,
                form.optional("feedback"),
                !form.has("no_drills"),
                form.has("require_source"),
                form.optional("leaderboard"),
                time("freeze_at", before.map(ContestView::freezeAt)),
                form.whole("penalty_minutes"),
                lateUntil == null || scoring.equals(Scoring.ICPC.label())
                        ? null
                        : new ContestRequest.LateRequest(lateUntil, form.decimal("percent_per_day")),
                form.optional("reason"),
                null);
    }

    /** A form with no language ticked sends no such field, so a hidden one tells that it had the boxes. */
    private boolean showsLanguages() {
        return form.has("listed_languages");
    }

    private Map<String, @Nullable BigDecimal> timeFactors() {
        Map<String, @Nullable BigDecimal> factors = new HashMap<>();
        for (String code : StringUtils.split(form.text("listed_languages"))) {
            BigDecimal factor = form.decimal("time_factors." + code);
            if (factor != null) {
                factors.put(code, factor);
            }
        }
        return factors;
    }

    /** Reads the modes, which the field separates by spaces. */
    private @Nullable List<@Nullable String> modes() {
        if (form.has("modes")) {
            return new ArrayList<>(List.of(StringUtils.split(form.text("modes"))));
        }
        return old == null
                ? null
                : new ArrayList<>(old.modes().stream().map(Mode::label).toList());
    }

    /**
     * Reads a time. An untouched field keeps the exact instant, as it shows neither seconds nor which of a repeated
     * hour.
     */
    private @Nullable String time(String field, Optional<Instant> before) {
        String typed = form.optional(field);
        boolean untouched = old != null
                && before.isPresent()
                && form.text("time_zone").equals(old.timeZone())
                && Zones.local(before.get(), old.timeZone()).equals(typed);
        return untouched ? before.orElseThrow().toString() : typed;
    }
}
