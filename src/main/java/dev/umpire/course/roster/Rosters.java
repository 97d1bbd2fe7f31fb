package dev.umpire.course.roster;

import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.account.PasswordLinks;
import dev.umpire.account.Role;
import dev.umpire.course.Course;
import dev.umpire.course.Courses;
import dev.umpire.course.GradeLog;
import dev.umpire.course.Member;
import dev.umpire.course.Seat;
import dev.umpire.course.Sections;
import dev.umpire.course.link.AccountOrigins;
import dev.umpire.course.rosterfile.Advice;
import dev.umpire.course.rosterfile.RosterField;
import dev.umpire.course.rosterfile.RosterFile;
import dev.umpire.course.rosterfile.RosterRow;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import jakarta.inject.Singleton;
import java.time.InstantSource;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What staff do with a course's students. */
@Singleton
public record Rosters(Courses courses, PasswordLinks links, Merges merges, GradeLog log, InstantSource clock) {
    /** A change to a student's record. A null field stays as it is. */
    public record Enrolment(
            @Nullable String name,
            @Nullable String email,
            @Nullable String studentId,
            @Nullable String section,
            @Nullable String reason) {}

    /**
     * How to import a file.
     *
     * @param origin the server's address, for the new accounts' links
     */
    public record ImportOptions(
            Step step,
            ConfirmedAccounts confirmed,
            Advice advice,
            @Nullable String reason,
            String origin) {}

    /**
     * What an import does. If the course has changed since the caller's preview, it either refuses or previews again.
     */
    public enum Step {
        PREVIEW,
        IMPORT_OR_REFUSE,
        IMPORT_OR_PREVIEW
    }

    static final String CHANGE = "change a course's roster";
    static final String READ = "read a course's roster";

    /** Lists students, oldest account first. An unclaimed account that was merged away does not count as dropped. */
    public Page<StudentView> list(Caller caller, String slug, boolean dropped, Paging paging) {
        return search(caller, slug, dropped, "", paging);
    }

    /** Lists those who have the text in their username or in the course's record of them. */
    public Page<StudentView> search(Caller caller, String slug, boolean dropped, String text, Paging paging) {
        String sought = Fields.line("search", text, 200);
        return courses.read(caller, slug, Seat.ASSISTANT, READ, course -> {
            List<Member.Named> rows = Queries.hql(
                            Member.Named.class,
                            """
                            select m, u from Member m join Account u on u.id = m.accountId
                            where m.courseId = ?1 and m.seat = ?2 and m.accountId > ?3
                              and (m.mergedIntoId is null or u.passwordHash is not null or u.campus)
                              and locate(lower(?4), lower(concat(u.username, ' ', m.name, ' ', m.email, ' ', m.studentId,
                                                                 ' ', m.login, ' ', m.section))) > 0
                            order by m.accountId""",
                            course.id,
                            dropped ? Seat.OUTSIDER : Seat.STUDENT,
                            paging.cursorOr(0),
                            sought)
                    .setMaxResults(paging.size() + 1)
                    .list();
            return Page.of(rows, paging.size(), named -> named.account().id).map(StudentView::of);
        });
    }

    /** Returns an enrolled student, or refuses with 404. */
    public StudentView get(Caller caller, String slug, String username) {
        return courses.read(
                caller,
                slug,
                Seat.ASSISTANT,
                READ,
                course -> StudentView.of(enrolled(course, Account.existing(username))));
    }

    static Member.Named enrolled(Course course, Account account) {
        return Member.find(course.id, account.id)
                .filter(found -> found.seat == Seat.STUDENT)
                .map(found -> new Member.Named(found, account))
                .orElseThrow(() -> Refusal.notFound(account.username + " is no student of " + course.slug + "."));
    }

    /** Collects the headers that a request's parameters choose for the fields. */
    public static Map<RosterField, String> chosenColumns(Function<String, @Nullable String> parameters) {
        Map<RosterField, String> columns = new EnumMap<>(RosterField.class);
        for (RosterField field : RosterField.values()) {
            columns.computeIfAbsent(field, unused -> parameters.apply(field.parameter()));
        }
        return columns;
    }

    /** Refuses a caller who may not import, before their file is received. */
    public void admit(Caller caller, String slug) {
        Transactions.run(() -> Member.seatOf(Course.named(slug).orElseThrow(() -> Course.absent(slug)).id, caller)
                .require(Seat.INSTRUCTOR, CHANGE));
    }

    /** Makes the file's rows the course's students. If any row is refused, nothing changes. */
    public RosterReport replace(Caller caller, String slug, RosterFile file, ImportOptions options) {
        return courses.change(caller, slug, Seat.INSTRUCTOR, CHANGE, course -> {
            Account.lockNames();
            RosterImport roster = new RosterImport(course, file, caller, options);
            RosterPreview preview = RosterPreview.of(course, caller, file, roster);
            if (options.step() == Step.PREVIEW || preview.takeOutdated()) {
                if (options.step() == Step.IMPORT_OR_REFUSE) {
                    throw Refusal.wrongState("The course's students, or the accounts of this file's rows, have changed"
                            + " since your preview of it. Nothing was changed: ask for a new preview first.");
                }
                preview.store();
                return roster.report(true, List.of());
            }
            List<Account> made = roster.apply(clock.instant());
            merges.mergeAll(course, caller, roster.handovers(), options.reason());
            GradeLog.Subject subject = course.logSubject();
            log.addFor(
                    roster.droppedIds(), subject, caller, "drop", "Missing from an imported roster.", options.reason());
            log.addFor(
                    roster.returningIds(), subject, caller, "enrol", "Back in an imported roster.", options.reason());
            return roster.report(false, links.issue(links.serveStudents() ? made : List.of(), options.origin()));
        });
    }

    /** Adds one account that exists, brings it back, or changes the course's record of it. */
    public StudentView enrol(Caller caller, String slug, String username, Enrolment request) {
        return courses.change(caller, slug, Seat.INSTRUCTOR, CHANGE, course -> {
            Account account = Account.existing(username);
            Member member = Member.ensure(course.id, account);
            if (account.role == Role.ADMIN || member.seat.isStaff()) {
                throw Refusal.wrongState(account.username + " is an admin, or on the staff of " + slug
                        + ", and so cannot be its student.");
            }
            if (member.seat == Seat.OUTSIDER) {
                // Naming an account confirms it.
                member.unconfirmed &= member.namesakeId != null;
                Member.waitingFor(course.id, account)
                        .ifPresent(waiting -> merges.merge(course, caller, waiting, account, request.reason()));
                AccountOrigins.endEarlierLinks(List.of(account), course.id, caller);
                log.addFor(
                        List.of(account.id),
                        course.logSubject(),
                        caller,
                        "enrol",
                        "Enrolled by hand.",
                        request.reason());
            }
            member.enrol();
            member.take(new RosterRow(
                    0,
                    null,
                    null,
                    text("name", request.name()),
                    text("email", request.email()),
                    text("student_id", request.studentId()),
                    text("section", request.section()),
                    null));
            requireSound(member);
            return StudentView.of(new Member.Named(member, account));
        });
    }

    /** Checks the email and the student id as an import would, since an LMS finds students by them. */
    private static void requireSound(Member member) {
        if (!member.email.isEmpty() && !RosterRow.isEmail(member.email)) {
            throw Refusal.invalidField(
                    "email", "must be an address like zoe@example.edu, not " + Refusal.quote(member.email) + ".");
        }
        String same = "courseId = ?1 and accountId <> ?2 and seat = ?3"
                + " and (studentId <> '' and lower(studentId) = lower(?4) or email <> '' and lower(email) = lower(?5))";
        if (Member.count(same, member.courseId, member.accountId, Seat.STUDENT, member.studentId, member.email) > 0) {
            throw Refusal.wrongState("Another student of the course has that student id or email.");
        }
    }

    private static @Nullable String text(String field, @Nullable String given) {
        return given == null ? null : Fields.line(field, given, Sections.LONGEST);
    }

    public StudentView drop(Caller caller, String slug, String username, @Nullable String reason) {
        return courses.change(caller, slug, Seat.INSTRUCTOR, CHANGE, course -> {
            Account account = Account.existing(username);
            Member member = enrolled(course, account).member();
            member.seat = Seat.OUTSIDER;
            log.addFor(List.of(account.id), course.logSubject(), caller, "drop", "Dropped by hand.", reason);
            return StudentView.of(new Member.Named(member, account));
        });
    }
}
