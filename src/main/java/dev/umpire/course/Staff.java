package dev.umpire.course;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.account.PasswordLinks;
import dev.umpire.account.Role;
import dev.umpire.account.identity.OidcSettings;
import dev.umpire.course.claim.Claims;
import dev.umpire.course.rosterfile.RosterRow;
import dev.umpire.platform.Environment;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.Page;
import jakarta.inject.Singleton;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A course's instructors and assistants. */
@Singleton
public record Staff(Courses courses, Claims claims, GradeLog log, Environment environment) {
    /**
     * A seat on the staff.
     *
     * @param role {@code assistant} unless it says {@code instructor}
     * @param campus true to take the name as a campus login, and not as a username
     */
    public record Appointment(
            @Nullable String role, @Nullable Boolean campus) {}

    public record StaffMember(String username, String name, Seat role) {}

    private static final String ACTION = "change a course's staff";

    public Page<StaffMember> list(Caller caller, String slug) {
        return courses.read(caller, slug, Seat.STUDENT, "", Staff::listOf);
    }

    /** A student who is appointed leaves the gradebook and the boards. */
    public Page<StaffMember> appoint(Caller caller, String slug, String username, Appointment request) {
        return courses.change(caller, slug, Seat.INSTRUCTOR, ACTION, course -> {
            Seat seat = Fields.choice(
                    "role", requireNonNullElse(request.role(), "assistant"), List.of(Seat.ASSISTANT, Seat.INSTRUCTOR));
            Account account = accountOf(course, username, Boolean.TRUE.equals(request.campus()));
            if (seat == Seat.INSTRUCTOR && account.role == Role.STUDENT) {
                throw Refusal.invalid(
                        account.username
                                + " has the role student. Make them an assistant, or ask an admin to make them an instructor first.");
            }
            Member member = Member.ensure(course.id, account);
            if (!member.madeHere) {
                // Another course's staff may hold it, and would gain this seat with the account.
                PasswordLinks.revoke(List.of(account.id));
            }
            return seat(caller, course, member, seat);
        });
    }

    /** With campus sign-in, the seat may be for somebody who will come. A mistyped username must not pass for their login. */
    private Account accountOf(Course course, String name, boolean campus) {
        boolean hasCampus = OidcSettings.from(environment).isPresent();
        if (campus && !hasCampus) {
            throw Refusal.invalidField("campus", "needs campus sign-in, which this server does not have.");
        }
        return hasCampus
                        && (campus
                                || (RosterRow.isEmail(name)
                                        && Account.named(name).isEmpty()))
                ? claims.expect(course, name)
                : Account.existing(name);
    }

    public Page<StaffMember> remove(Caller caller, String slug, String username) {
        return courses.change(caller, slug, Seat.INSTRUCTOR, ACTION, course -> {
            Member member = Member.find(course.id, Account.existing(username).id)
                    .filter(found -> found.seat.isStaff())
                    .orElseThrow(() -> Refusal.notFound(username + " is not on the staff of " + slug + "."));
            return seat(caller, course, member, Seat.OUTSIDER);
        });
    }

    private Page<StaffMember> seat(Caller caller, Course course, Member member, Seat seat) {
        if (member.seat != seat) {
            log.addFor(
                    List.of(member.accountId),
                    course.logSubject(),
                    caller,
                    "staff",
                    member.seat.label() + " -> " + seat.label(),
                    null);
            member.seat = seat;
            member.platformId = null;
        }
        Page<StaffMember> staff = listOf(course);
        if (staff.items().stream().noneMatch(one -> one.role() == Seat.INSTRUCTOR)) {
            throw Refusal.wrongState(
                    "That would leave " + course.slug + " without an instructor. Add another one first.");
        }
        return staff;
    }

    private static Page<StaffMember> listOf(Course course) {
        return new Page<>(Member.in(course.id, Seat.INSTRUCTOR, Seat.ASSISTANT), null)
                .map(named -> new StaffMember(named.account().username, named.account().name, named.member().seat));
    }
}
