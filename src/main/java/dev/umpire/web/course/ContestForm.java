package dev.umpire.web.course;

import dev.umpire.contest.ContestRequest;
import dev.umpire.contest.ContestView;
import dev.umpire.contest.SectionTimes;
import dev.umpire.platform.http.Given;
import dev.umpire.problemformat.Mode;
import dev.umpire.scoring.Scoring;
import dev.umpire.scoring.time.Period;
import dev.umpire.web.Form;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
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
        boolean icpc = scoring.equals(Scoring.ICPC.label());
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
                !form.has("no_drills") && !form.has("exam"),
                form.has("require_source"),
                form.optional("leaderboard"),
                time("freeze_at", before.map(ContestView::freezeAt)),
                form.whole("penalty_minutes"),
                icpc ? null : late(),
                shows("duration_minutes") ? form.has("exam") : null,
                given("duration_minutes", form::whole),
                given("access_code", form::optional),
                words("networks"),
                words("seb_config_keys"),
                given("programs", form::whole),
                icpc ? Map.of() : points(),
                given("weight", form::decimal),
                given("category", form::optional),
                shows("section.0") ? sections() : null,
                form.optional("reason"),
                null);
    }

    private ContestRequest.@Nullable LateRequest late() {
        String until = time(
                "late_until", Optional.ofNullable(old).map(ContestView::late).map(Period.Late::until));
        Integer grace = form.whole("grace_minutes");
        if (until == null) {
            return grace == null || grace == 0 ? null : new ContestRequest.LateRequest(null, null, null, grace);
        }
        BigDecimal percent = form.decimal("percent_per_day");
        boolean hourly = form.text("late_unit").equals("hour");
        return new ContestRequest.LateRequest(until, hourly ? null : percent, hourly ? percent : null, grace);
    }

    private boolean shows(String field) {
        return form.field(field).isPresent();
    }

    private <T> @Nullable Given<T> given(String field, Function<String, @Nullable T> read) {
        return shows(field) ? new Given<>(read.apply(field)) : null;
    }

    private @Nullable List<@Nullable String> words(String field) {
        return shows(field) ? new ArrayList<>(List.of(StringUtils.split(form.text(field), ",; \t\r\n"))) : null;
    }

    private @Nullable Map<String, @Nullable BigDecimal> points() {
        Map<String, @Nullable BigDecimal> points = new TreeMap<>();
        form.all("problems").stream()
                .filter(slug -> shows("points." + slug))
                .forEach(slug -> points.put(slug, form.decimal("points." + slug)));
        return points.isEmpty() ? null : points;
    }

    /** A row without times leaves its section with the contest's. */
    private List<ContestRequest.@Nullable SectionRequest> sections() {
        List<ContestRequest.@Nullable SectionRequest> sections = new ArrayList<>();
        for (int row = 0; shows("section." + row); row++) {
            String name = form.text("section." + row);
            Optional<SectionTimes> before = Stream.ofNullable(old == null ? null : old.sections())
                    .flatMap(List::stream)
                    .filter(times -> times.name().equals(name))
                    .findFirst();
            String start = time("section_start." + row, before.map(SectionTimes::startsAt));
            String end = time("section_end." + row, before.map(SectionTimes::endsAt));
            if (start != null || end != null) {
                sections.add(new ContestRequest.SectionRequest(name, start, end));
            }
        }
        return sections;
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
