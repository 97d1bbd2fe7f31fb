package dev.umpire.course.link;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.course.Course;
import dev.umpire.course.CourseView;
import dev.umpire.course.Courses;
import dev.umpire.course.Member;
import dev.umpire.course.PersonNames;
import dev.umpire.course.Seat;
import dev.umpire.course.Sections;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Instants;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Secrets;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Page;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Makes join links, and enrols those who follow them. */
@Singleton
public record JoinLinks(Courses courses, InstantSource clock) {
    /** A request for a link. Without {@code expiresAt}, the link lasts 14 days. */
    public record JoinLinkRequest(
            @Nullable String section,
            @Nullable String expiresAt,
            @Nullable String timeZone) {}

    public record JoinLinkView(
            long id, String code, String url, @Nullable String section, Instant expiresAt) {}

    /** The path of a link's page, to which the code is appended. */
    public static final String PAGE = "/join/";

    private static final Duration LIFETIME = Duration.ofDays(14);
    private static final String ACTION = "change a course's join links";

    public JoinLinkView make(Caller caller, String slug, JoinLinkRequest request, String origin) {
        return courses.change(caller, slug, Seat.INSTRUCTOR, ACTION, course -> {
            JoinLink link = new JoinLink();
            link.courseId = course.id;
            link.code = Secrets.of(12);
            link.section = Fields.line("section", requireNonNullElse(request.section(), ""), Sections.LONGEST);
            link.expiresAt = request.expiresAt() == null
                    ? clock.instant().plus(LIFETIME)
                    : Instants.in(request.timeZone()).read("expires_at", request.expiresAt());
            if (!link.expiresAt.isAfter(clock.instant())) {
                throw Refusal.invalidField("expires_at", "has already passed.");
            }
            link.persist();
            return view(link, origin);
        });
    }

    /** Lists the links that have not expired. */
    public Page<JoinLinkView> list(Caller caller, String slug, String origin) {
        return courses.read(
                caller,
                slug,
                Seat.ASSISTANT,
                "list a course's join links",
                course -> new Page<>(
                                JoinLink.<JoinLink>list(
                                        "courseId = ?1 and expiresAt >= ?2 order by id", course.id, clock.instant()),
                                null)
                        .map(link -> view(link, origin)));
    }

    public void revoke(Caller caller, String slug, long id) {
        if (courses.change(
                        caller,
                        slug,
                        Seat.INSTRUCTOR,
                        ACTION,
                        course -> JoinLink.delete("courseId = ?1 and id = ?2", course.id, id))
                == 0) {
            throw Refusal.notFound(slug + " has no join link " + id + ".");
        }
    }

    /** The course that a link leads into. */
    public CourseView destination(String code) {
        return Transactions.call(() -> CourseView.of(Course.findById(valid(code).courseId), Seat.OUTSIDER));
    }

    /** Refuses with 409 to make an account for somebody who seems to have one waiting on the course's roster. */
    public void requireNotRostered(String code, String username, String name) {
        Set<String> words = PersonNames.words(name);
        boolean waiting = Transactions.call(() -> Member.in(valid(code).courseId, Seat.STUDENT).stream()
                .filter(named -> !named.account().isClaimed())
                .map(Member.Named::member)
                .anyMatch(member -> (!words.isEmpty() && words.equals(PersonNames.words(member.name)))
                        || Stream.of(member.login, member.email, StringUtils.substringBefore(member.email, "@"))
                                .anyMatch(known -> !known.isEmpty() && known.equalsIgnoreCase(username))));
        if (waiting) {
            throw Refusal.wrongState(
                    "The course's roster has an account waiting for somebody with that name or username."
                            + " Open your password link, or ask the staff for it: a second account would not get your grades."
                            + " If you are somebody else, sign up first, and then open this link again.");
        }
    }

    /** Enrols the caller. Following a link twice changes nothing, and a dropped student cannot return by it. */
    public CourseView join(Caller caller, String code) {
        return courses.change(caller, destination(code).slug(), Seat.OUTSIDER, "", course -> {
            JoinLink link = valid(code);
            if (Member.find(course.id, caller.accountId()).isEmpty() && !caller.isAdmin()) {
                Member member = Member.of(course.id, caller.accountId(), caller.name());
                member.seat = Seat.STUDENT;
                member.section = link.section;
                Account account = Account.findById(caller.accountId());
                member.unconfirmed = true;
                member.aliasShown = true;
                member.persist();
                AccountOrigins.endEarlierLinks(List.of(account), course.id, caller);
            }
            Seat seat = Member.seatOf(course.id, caller);
            if (seat == Seat.OUTSIDER) {
                throw Refusal.wrongState("You were dropped from " + course.slug
                        + ". Your work is kept. Ask its staff to enrol you again.");
            }
            return CourseView.of(course, seat);
        });
    }

    private JoinLink valid(String code) {
        Optional<JoinLink> link = code.matches("[\\w-]+")
                ? JoinLink.find("code = ?1 and expiresAt >= ?2", code, clock.instant())
                        .firstResultOptional()
                : Optional.empty();
        return link.orElseThrow(() ->
                Refusal.notFound("This join link has expired or was revoked. Ask the course's staff for a new one."));
    }

    private static JoinLinkView view(JoinLink link, String origin) {
        return new JoinLinkView(
                link.id,
                link.code,
                origin + PAGE + link.code,
                link.section.isEmpty() ? null : link.section,
                link.expiresAt);
    }
}
