package dev.umpire.web.course;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.contest.ContestView;
import dev.umpire.contest.Feedback;
import dev.umpire.contest.SectionTimes;
import dev.umpire.course.Sections;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.RandomStringUtils;
import org.jspecify.annotations.Nullable;

/**
 * What the form of a contest shows of its sitting and its share of the total.
 *
 * @param isExam whether the form is that of a new exam, and so comes filled in
 * @param sections those with times of their own, then the roster's others, then one without a name
 */
public record ContestOptions(
        boolean isExam,
        boolean exam,
        @Nullable Integer durationMinutes,
        String accessCode,
        String networks,
        String sebConfigKeys,
        @Nullable Integer programs,
        String feedback,
        List<SectionRow> sections) {

    /** A section in the form. The count is that of the roster's students in it. */
    public record SectionRow(
            String name,
            long students,
            @Nullable Instant startsAt,
            @Nullable Instant endsAt) {}

    private static final int MOST_OFFERED_SECTIONS = 50;

    /** A new exam's settings give nothing away, whichever of them its instructor leaves alone. */
    static ContestOptions ofNew(boolean exam, Map<String, Long> roster) {
        return exam
                ? new ContestOptions(
                        true,
                        true,
                        90,
                        RandomStringUtils.secure().nextNumeric(6),
                        "",
                        "",
                        10,
                        Feedback.NONE.label(),
                        rows(List.of(), roster))
                : new ContestOptions(
                        false, false, null, "", "", "", null, Feedback.HINTS.label(), rows(List.of(), roster));
    }

    /** The view must be one for staff. */
    static ContestOptions of(ContestView contest, Map<String, Long> roster) {
        return new ContestOptions(
                false,
                contest.exam(),
                contest.durationMinutes(),
                requireNonNullElse(contest.accessCode(), ""),
                String.join(" ", requireNonNull(contest.networks())),
                String.join(" ", requireNonNull(contest.sebConfigKeys())),
                contest.programs(),
                contest.feedback().label(),
                rows(requireNonNull(contest.sections()), roster));
    }

    private static List<SectionRow> rows(List<SectionTimes> own, Map<String, Long> roster) {
        Map<String, SectionRow> rows = new LinkedHashMap<>();
        for (SectionTimes times : own) {
            rows.put(
                    Sections.key(times.name()),
                    new SectionRow(
                            times.name(), roster.getOrDefault(times.name(), 0L), times.startsAt(), times.endsAt()));
        }
        roster.entrySet().stream()
                .limit(MOST_OFFERED_SECTIONS)
                .forEach(section -> rows.putIfAbsent(
                        Sections.key(section.getKey()),
                        new SectionRow(section.getKey(), section.getValue(), null, null)));
        rows.put("", new SectionRow("", 0, null, null));
        return List.copyOf(rows.values());
    }

    public boolean restricts() {
        return exam || durationMinutes != null || !(accessCode + networks + sebConfigKeys).isEmpty();
    }

    public boolean hasSectionTimes() {
        return sections.get(0).endsAt() != null;
    }
}
