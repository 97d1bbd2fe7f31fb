package dev.umpire.contest;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.course.Sections;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Instants;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.Given;
import dev.umpire.scoring.Scoring;
import dev.umpire.scoring.Weights;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Applies the options of a request that say what a contest's work counts for. */
final class PolicyOptions {

    private static final String MOST_POINTS = "1000000";
    private static final int MOST_GRACE_MINUTES = 24 * 60;
    private static final int MOST_SECTIONS = 200;

    private PolicyOptions() {}

    /** The contest must have its course, its scoring and its period already. */
    static void apply(ContestRequest request, Contest contest, Instants instants) {
        applyLate(request.late(), contest, instants);
        contest.weight = Given.orKeep(
                request.weight(), contest.weight, weight -> Fields.decimal("weight", weight, "0", MOST_POINTS));
        if (contest.weight != null && contest.courseId == null) {
            throw needsCourse("weight");
        }
        String category = Given.orKeep(request.category(), contest.category, StringUtils::stripToNull);
        contest.category = category == null ? null : knownCategory(contest, category);
        List<ContestRequest.@Nullable SectionRequest> sections = request.sections();
        if (sections != null) {
            contest.setSections(sections(sections, instants));
        }
        for (SectionTimes section : contest.sections()) {
            if (contest.courseId == null) {
                throw needsCourse("sections");
            }
            if (!section.endsAt().isAfter(requireNonNullElse(section.startsAt(), contest.startsAt))) {
                throw Refusal.invalidField(
                        "sections",
                        "gives " + Refusal.quote(section.name()) + " a deadline that is not after its start.");
            }
        }
    }

    private static Refusal needsCourse(String field) {
        return Refusal.invalidField(field, "goes only with %s.", "course");
    }

    /** A grace period can stand alone, and then nothing is taken after it. */
    private static void applyLate(ContestRequest.@Nullable LateRequest late, Contest contest, Instants instants) {
        contest.lateUntil = null;
        contest.latePercentPerDay = null;
        contest.latePercentPerHour = null;
        contest.graceMinutes = 0;
        if (late == null) {
            return;
        }
        if (contest.scoring != Scoring.POINTS) {
            throw Refusal.invalidField(
                    "late", "goes only with points scoring. Leave it out, or set scoring to points.");
        }
        contest.graceMinutes =
                Fields.number("late.grace_minutes", requireNonNullElse(late.graceMinutes(), 0), 0, MOST_GRACE_MINUTES);
        BigDecimal perDay = late.percentPerDay();
        BigDecimal perHour = late.percentPerHour();
        if (perDay != null && perHour != null) {
            throw Refusal.invalidField(
                    "late.percent_per_hour", "does not go with %s. Choose one.", "late.percent_per_day");
        }
        boolean graceAlone = late.graceMinutes() != null && late.until() == null && perDay == null && perHour == null;
        contest.lateUntil = graceAlone ? contest.endsAt : instants.read("late.until", late.until());
        if (perHour != null) {
            contest.latePercentPerHour = Fields.decimal("late.percent_per_hour", perHour, "0", "100");
        } else {
            contest.latePercentPerDay = Fields.decimal(
                    "late.percent_per_day",
                    graceAlone ? BigDecimal.ZERO : Fields.required("late.percent_per_day", perDay),
                    "0",
                    "100");
        }
        if (contest.lateUntil.isBefore(contest.endsAt)) {
            throw Refusal.invalidField("late.until", "must not be before %s.", "ends_at");
        }
    }

    private static String knownCategory(Contest contest, String name) {
        List<String> known = contest.course().orElseThrow(() -> needsCourse("category")).categories().stream()
                .map(Weights.Category::name)
                .toList();
        return known.stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> Refusal.invalidField(
                        "category",
                        "names " + Refusal.quote(name) + ", which is not one of the course's categories"
                                + (known.isEmpty() ? ". It has none yet." : ": " + String.join(", ", known) + ".")));
    }

    private static List<SectionTimes> sections(List<ContestRequest.@Nullable SectionRequest> sent, Instants instants) {
        if (sent.size() > MOST_SECTIONS) {
            throw Refusal.invalidField("sections", "lists " + sent.size() + "; the limit is " + MOST_SECTIONS + ".");
        }
        Map<String, SectionTimes> sections = new LinkedHashMap<>();
        for (ContestRequest.SectionRequest given : sent) {
            ContestRequest.SectionRequest section = Fields.required("A section", given);
            String name =
                    Fields.line("sections.name", Fields.required("sections.name", section.name()), Sections.LONGEST);
            SectionTimes times = new SectionTimes(
                    name,
                    section.startsAt() == null ? null : instants.read("sections.starts_at", section.startsAt()),
                    instants.read("sections.ends_at", section.endsAt()));
            if (sections.put(Sections.key(name), times) != null) {
                throw Refusal.invalidField("sections", "lists " + Refusal.quote(name) + " twice.");
            }
        }
        return List.copyOf(sections.values());
    }

    /** Gives the listings what the request says that they are worth. Without {@code points}, they keep what they have. */
    static void applyPoints(ContestRequest request, Contest contest, List<Listing> listings) {
        Map<String, @Nullable BigDecimal> points = request.points();
        if (points != null) {
            Set<String> listed = listings.stream().map(Listing::slug).collect(Collectors.toSet());
            for (String slug : points.keySet()) {
                if (!listed.contains(slug)) {
                    throw Refusal.invalidField(
                            "points", "names " + Refusal.quote(slug) + ", which is not among the problems.");
                }
            }
            for (Listing listing : listings) {
                BigDecimal worth = points.get(listing.slug());
                listing.points =
                        worth == null ? null : Fields.decimal("points." + listing.slug(), worth, "0", MOST_POINTS);
            }
        }
        if (contest.scoring == Scoring.ICPC && listings.stream().anyMatch(listing -> listing.points != null)) {
            throw Refusal.invalidField("points", "goes only with points scoring. Under ICPC each problem is worth 1.")
                    .withAdvice("Send {} to remove them.");
        }
    }
}
