package dev.umpire.course.roster;

import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.account.PasswordLinks;
import dev.umpire.account.Profile;
import dev.umpire.account.Role;
import dev.umpire.course.Course;
import dev.umpire.course.CourseChanged;
import dev.umpire.course.CourseView;
import dev.umpire.course.Courses;
import dev.umpire.course.GradeLog;
import dev.umpire.course.Member;
import dev.umpire.course.PersonNames;
import dev.umpire.course.Seat;
import dev.umpire.course.link.StudentLinks;
import dev.umpire.course.rosterfile.RosterRow;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which account has a student's seat, either by the student's password link or by staff's confirmation. */
@Singleton
public record Seats(
        Courses courses,
        Merges merges,
        PasswordLinks links,
        StudentLinks studentLinks,
        GradeLog log,
        Event<CourseChanged> changes,
        InstantSource clock) {
    /** {@code from} is the username of the account that leaves the course. */
    public record MergeRequest(
            @Nullable String from, @Nullable String reason) {}

    /** Two students with one name, of whom only one is on the roster. */
    public record Duplicate(String name, String rostered, String joined) {}

    /** Moves the seats of a first password link to the caller's own account, and returns their courses. */
    public List<CourseView> claim(Caller caller, String secret) {
        List<CourseView> joined = Transactions.call(() -> {
            Account holder = links.holder(secret);
            List<Course> waiting = Course.list(
                    "id in (select courseId from Member where accountId = ?1 and seat = ?2) order by id",
                    holder.id,
                    Seat.STUDENT);
            if (holder.isClaimed() || waiting.isEmpty()) {
                throw Refusal.wrongState("This link only sets the password of " + holder.username + ".");
            }
            waiting.forEach(course -> Course.lock(course.slug));
            links.spend(secret);
            Account own = Account.findById(caller.accountId());
            for (Course course : waiting) {
                merges.merge(course, caller, Rosters.enrolled(course, holder), own, null);
            }
            return waiting.stream()
                    .map(course -> CourseView.of(course, Seat.STUDENT))
                    .toList();
        });
        joined.forEach(course -> changes.fire(new CourseChanged(course.slug())));
        return joined;
    }

    /** Confirms that a registered account belongs to the student whose login it has. */
    public StudentView confirm(Caller caller, String slug, String username) {
        return courses.change(caller, slug, Seat.INSTRUCTOR, Rosters.CHANGE, course -> {
            Account account = Account.existing(username);
            Member.waitingFor(course.id, account)
                    .ifPresent(waiting -> merges.merge(course, caller, waiting, account, null));
            Member.Named student = Rosters.enrolled(course, account);
            if (student.member().namesakeId == null) {
                student.member().unconfirmed = false;
            }
            return StudentView.of(student);
        });
    }

    /** Drops an unconfirmed account that has a seat, and gives a password link for the student whose login it has. */
    public PasswordLinks.IssuedLink reject(Caller caller, String slug, String username, String origin) {
        return courses.change(caller, slug, Seat.INSTRUCTOR, Rosters.CHANGE, course -> {
            Member.Named stranger = Rosters.enrolled(course, Account.existing(username));
            Member.Named real = Member.waitingFor(course.id, stranger.account())
                    .orElseGet(() -> takeRecordFrom(stranger, course, caller));
            real.member().unconfirmed = false;
            stranger.member().vacate();
            String detail = "Not the student on the roster.";
            log.addFor(List.of(stranger.account().id), course.logSubject(), caller, "drop", detail, null);
            return studentLinks.issue(caller, real.account().username, origin);
        });
    }

    /** Enrols a new account with the roster's record that an unconfirmed account holds. */
    private Member.Named takeRecordFrom(Member.Named stranger, Course course, Caller caller) {
        if (stranger.toConfirm().filter(stranger.account()::equals).isEmpty()) {
            throw Refusal.wrongState(stranger.account().username
                    + " is not an unconfirmed account with a roster's login. Drop it instead.");
        }
        RosterRow row = stranger.member().asRow();
        Account.lockNames();
        Profile profile = new Profile(NewUsernames.choose(List.of(row)).get(0), stranger.member().name, Role.STUDENT);
        Account made = Account.insertAll(List.of(profile), clock.instant()).get(0);
        Member real = Member.ensure(course.id, made);
        real.enrol();
        real.madeHere = true;
        real.namesakeId = stranger.account().id;
        real.take(row);
        log.addFor(
                List.of(made.id), course.logSubject(), caller, "enrol", "In place of another person's account.", null);
        return new Member.Named(real, made);
    }

    /**
     * Merges two accounts. {@code username} stays, with the record and work of both. The other may have been dropped.
     */
    public StudentView merge(Caller caller, String slug, String username, MergeRequest request) {
        return courses.change(caller, slug, Seat.INSTRUCTOR, Rosters.CHANGE, course -> {
            Member.Named into = Rosters.enrolled(course, Account.existing(username));
            Account other = Account.existing(Fields.required("from", request.from()));
            if (other.id == into.account().id) {
                throw Refusal.invalid("Name two different accounts to merge.");
            }
            Member from = Member.find(course.id, other.id)
                    .filter(member -> !member.seat.isStaff() && !other.anonymised)
                    .orElseThrow(() -> Refusal.notFound(other.username + " is no student of " + slug + "."));
            merges.merge(course, caller, new Member.Named(from, other), into.account(), request.reason());
            return StudentView.of(into);
        });
    }

    /** Lists students who seem to have joined by a link although the roster had an account for them. */
    public List<Duplicate> duplicates(Caller caller, String slug) {
        return courses.read(caller, slug, Seat.ASSISTANT, Rosters.READ, course -> {
            List<Member.Named> students = Member.in(course.id, Seat.STUDENT);
            Map<Set<String>, Member.Named> rostered = new HashMap<>();
            students.stream()
                    .filter(named -> named.member().isListed())
                    .forEach(named -> rostered.put(PersonNames.words(named.member().name), named));
            List<Duplicate> found = new ArrayList<>();
            for (Member.Named joined : students) {
                Member.Named same =
                        joined.member().isListed() ? null : rostered.get(PersonNames.words(joined.member().name));
                if (same != null) {
                    found.add(new Duplicate(same.member().name, same.account().username, joined.account().username));
                }
            }
            return found;
        });
    }
}
