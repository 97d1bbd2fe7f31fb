package dev.umpire.campus.launch;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import com.nimbusds.jwt.JWTClaimsSet;
import dev.umpire.campus.grade.Columns;
import dev.umpire.campus.link.CourseLink;
import dev.umpire.campus.platform.Lti;
import dev.umpire.campus.platform.ToolKeys;
import dev.umpire.contest.ContestOutline;
import dev.umpire.contest.ContestOutlines;
import dev.umpire.course.Course;
import dev.umpire.course.Courses;
import dev.umpire.course.Seat;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Secrets;
import dev.umpire.platform.Transactions;
import dev.umpire.scoring.time.Period;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.function.Failable;
import org.jspecify.annotations.Nullable;

/** Lets staff choose assignments from within the LMS, and answers with a signed link to each. */
@Singleton
public record DeepLinks(Courses courses, ContestOutlines outlines, Columns columns, ToolKeys keys) {
    /** The assignments to choose from, and whether the LMS takes several at once. */
    public record Choices(List<ContestOutline> contests, boolean several) {}

    /** The message that the browser must post to the LMS. */
    public record Answer(String url, String token) {}

    /** The link stays open after the deadline, for those with an extension and for looking at one's work. */
    private record Item(
            String type,
            String title,
            String url,
            Custom custom,
            Columns.@Nullable LineItem lineItem,
            Span available,
            Span submission) {}

    private record Custom(String contest) {}

    private record Span(String startDateTime, @Nullable String endDateTime) {}

    private record Content(
            @JsonProperty(Lti.CLAIM + "message_type") String type,
            @JsonProperty(Lti.CLAIM + "version") String version,
            @JsonProperty(Lti.CLAIM + "deployment_id") String deploymentId,

            @JsonProperty(Lti.DEEP_LINKING_CLAIM + "content_items")
            List<Item> items,

            @JsonProperty(Lti.DEEP_LINKING_CLAIM + "data") @Nullable
            JsonNode data,

            String iss,
            String aud,
            String nonce,
            long iat,
            long exp) {}

    private static final String LINK = "ltiResourceLink";
    private static final Duration LIFETIME = Duration.ofMinutes(5);

    public Choices choices(Launch launch) {
        LaunchMessage.Choosing settings = settingsOf(launch);
        return new Choices(
                courses.read(
                        launch.caller(),
                        requireNonNull(launch.course()).slug(),
                        Seat.ASSISTANT,
                        "choose assignments",
                        course -> outlines.in(course.id)),
                Boolean.TRUE.equals(settings.acceptMultiple()));
    }

    private static LaunchMessage.Choosing settingsOf(Launch launch) {
        LaunchMessage.Choosing settings = launch.message().choosing();
        if (!launch.message().wantsChoice() || settings == null || launch.course() == null) {
            throw Refusal.wrongState("The LMS has not asked for an assignment of a linked course.");
        }
        String url = String.valueOf(settings.returnUrl());
        if (!launch.platform().owns(url)) {
            throw Refusal.forbidden(launch.platform().disowns(url));
        }
        if (settings.acceptTypes() != null && !settings.acceptTypes().contains(LINK)) {
            throw Refusal.invalid(
                    "The LMS takes no links to a tool in this place. Add Umpire as an assignment or an activity.");
        }
        return settings;
    }

    /** Answers with these contests. With none, the LMS closes its dialog. */
    public Answer choose(Launch launch, List<String> slugs, String origin) {
        LaunchMessage.Choosing settings = settingsOf(launch);
        Choices choices = choices(launch);
        List<ContestOutline> chosen = choices.contests().stream()
                .filter(contest -> slugs.contains(contest.slug()))
                .toList();
        if (chosen.size() != Set.copyOf(slugs).size() || (chosen.size() > 1 && !choices.several())) {
            throw Refusal.invalid("Choose " + (choices.several() ? "among" : "one of") + " the course's assignments.");
        }
        Transactions.run(() -> {
            CourseLink link = CourseLink.existing(
                    Course.findById(requireNonNull(launch.course()).id()));
            chosen.forEach(contest -> columns.expect(link, contest.id()));
        });
        boolean graded = !Boolean.FALSE.equals(settings.acceptLineItem());
        Instant now = Instant.now();
        Content content = new Content(
                "LtiDeepLinkingResponse",
                Lti.VERSION,
                launch.message().deployment(),
                chosen.stream().map(contest -> itemOf(contest, graded, origin)).toList(),
                settings.data() == null || settings.data().isNull() ? null : settings.data(),
                launch.platform().clientId(),
                launch.platform().issuer(),
                Secrets.of(24),
                now.minusSeconds(5).getEpochSecond(),
                now.plus(LIFETIME).getEpochSecond());
        return new Answer(
                requireNonNull(settings.returnUrl()),
                keys.sign(Failable.call(() -> JWTClaimsSet.parse(Lti.write(content)))));
    }

    private static Item itemOf(ContestOutline contest, boolean graded, String origin) {
        Period period = contest.round().period();
        return new Item(
                LINK,
                contest.title(),
                origin + Lti.LAUNCH,
                new Custom(contest.slug()),
                graded && contest.fullScore().signum() > 0 ? Columns.LineItem.of(contest) : null,
                new Span(period.start().toString(), null),
                new Span(period.start().toString(), period.deadline().toString()));
    }
}
