package dev.umpire.contest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.RequestOrigin;
import dev.umpire.scoring.time.Pause;
import dev.umpire.scoring.time.Schedule;
import jakarta.persistence.Column;
import jakarta.persistence.Embeddable;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a contest is supervised.
 *
 * @param exam whether all else is shut away from a student who sits it
 * @param durationMinutes each student's own clock; null for none
 * @param accessCode null for none
 * @param networks CIDR blocks; empty for all
 * @param sebConfigKeys those of Safe Exam Browser, in lower case; empty for any browser
 */
@Embeddable
public record Supervision(
        boolean exam,
        @Nullable Integer durationMinutes,
        @Nullable String accessCode,
        @Column(columnDefinition = "text[]") List<String> networks,
        @Column(columnDefinition = "text[]") List<String> sebConfigKeys) {

    static final Supervision NONE = new Supervision(false, null, null, List.of(), List.of());

    /** {@link #hasSittings} as SQL about the contest {@code k}. */
    public static final String HAS_SITTINGS = "(k.exam or k.duration_minutes is not null or k.access_code is not null)";

    public boolean needsStart() {
        return durationMinutes != null || accessCode != null;
    }

    /** Whether a time factor gives a student more time in all. */
    boolean hasClock() {
        return exam || durationMinutes != null;
    }

    public boolean hasSittings() {
        return exam || needsStart();
    }

    Schedule.Sittings sittings(List<Pause> pauses) {
        return new Schedule.Sittings(
                durationMinutes == null ? null : Duration.ofMinutes(durationMinutes), exam, needsStart(), pauses);
    }

    /** Ignores case and the spaces around the code, which students copy from a board. */
    public boolean opensWith(String code) {
        return accessCode == null || MessageDigest.isEqual(folded(code), folded(accessCode));
    }

    private static byte[] folded(String code) {
        return code.strip().toLowerCase(Locale.ROOT).getBytes(UTF_8);
    }

    /** Gives the 403 for a student's request from this origin, if there is one. */
    public Optional<Refusal> obstacle(String title, RequestOrigin origin) {
        if (!networks.isEmpty() && !origin.isIn(networks)) {
            return Optional.of(
                    Refusal.forbidden(title + " is open only from the networks that its staff chose, and your address, "
                                    + origin.addressText() + ", is in none of them.")
                            .withCode("wrong_network"));
        }
        if (!sebConfigKeys.isEmpty() && !origin.provesAnyOf(sebConfigKeys)) {
            return Optional.of(Refusal.forbidden(title + " is open only in Safe Exam Browser"
                            + (origin.configKeyHash() == null
                                    ? ". Open it with the file that its staff gave you."
                                    : " with the settings that its staff chose, and yours has others."))
                    .withCode("safe_exam_browser"));
        }
        return Optional.empty();
    }
}
