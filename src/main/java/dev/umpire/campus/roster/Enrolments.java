package dev.umpire.campus.roster;

import static java.util.Objects.requireNonNull;

import dev.umpire.account.Account;
import dev.umpire.account.Role;
import dev.umpire.account.identity.Identities;
import dev.umpire.account.identity.Vouched;
import dev.umpire.campus.platform.Platform;
import dev.umpire.course.GradeLog;
import dev.umpire.course.Member;
import dev.umpire.course.Seat;
import dev.umpire.course.claim.Claims;
import dev.umpire.platform.Sql;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives one person from an LMS their account, and the seat that the LMS says. */
@Singleton
@Transactional(TxType.MANDATORY)
public final class Enrolments {
    /**
     * A person who has been enrolled.
     *
     * @param own the account that their identity signs in to; null if they have not launched, and a student's record here is theirs
     * @param seatChanged whether their seat is new or another
     */
    public record Enrolled(@Nullable Account own, boolean seatChanged) {}

    /** @param heldWith null unless the person had this account's seat; then the keys that its record had */
    private record Candidate(long accountId, @Nullable String heldWith) {}

    /**
     * The account that last had the person's seat, and those whose record has the person's email, login or student id, and who
     * are nobody else in the LMS. Of these, the dropped count only if none is enrolled.
     */
    private static final String CANDIDATES = """
            with matching as (
                select account_id, seat from members m
                where course_id = ? and seat in ('STUDENT', 'OUTSIDER') and not (unconfirmed and namesake_id is null)
                  and (lower(email) = any (?) or lower(login) = any (?) or lower(student_id) = nullif(lower(?), ''))
                  and not exists (select from lms_members where course_id = m.course_id and account_id = m.account_id))
            select account_id, keys from lms_members where course_id = ? and subject = ? union all
            select account_id, null from matching
            where seat = 'STUDENT' or not exists (select from matching where seat = 'STUDENT')""";

    private final Claims claims;
    private final GradeLog log;
    private final InstantSource clock;

    Enrolments(Claims claims, GradeLog log, InstantSource clock) {
        this.claims = claims;
        this.log = log;
        this.clock = clock;
    }

    /** Returns the account of a person whose course is not linked yet. */
    public Account accountOf(Platform platform, LmsPerson person) {
        Vouched vouched = person.vouchedBy(platform);
        return known(vouched, null).orElseGet(() -> claims.makeAccount(vouched));
    }

    private Optional<Account> known(Vouched person, Claims.@Nullable InCourse course) {
        Identities.lock(person);
        return Identities.recognise(person).or(() -> claims.claim(person, course));
    }

    /**
     * Enrols a person. Staff may have given their seat to an account that the LMS cannot claim, such as a registered one.
     * That account keeps the seat, and its grades go to the LMS as this person's.
     *
     * @param launching whether the person is here, and so needs an account of their own in any case
     */
    public Enrolled enrol(Platform platform, long courseId, LmsPerson person, boolean launching) {
        // Launches share this lock, and wait for an import or a merge.
        Sql.execute("select from courses where id = ? for share", courseId);
        Vouched vouched = person.vouchedBy(platform);
        Optional<Account> known = known(vouched, new Claims.InCourse(courseId, person.login(), person.studentId()));
        boolean seated = known.filter(
                        account -> Member.storedSeat(courseId, account.id).seat() != Seat.OUTSIDER)
                .isPresent();
        Optional<Account> standIn =
                seated || person.seat() != Seat.STUDENT ? Optional.empty() : standIn(courseId, person);
        Account own = known.orElseGet(() -> launching || standIn.isEmpty() ? claims.makeAccount(vouched) : null);
        Account holder = requireNonNull(standIn.orElse(own));
        boolean changed = seat(courseId, platform, holder, person);
        String keys = Member.find(courseId, holder.id).map(Enrolments::keysOf).orElse("");
        Sql.execute(
                """
                with seen as (
                    update lms_members set seen_at = ?, keys = ? where course_id = ? and subject = ? and account_id = ? returning 1)
                insert into lms_members select ?, ?, ?, ?, ? where not exists (table seen)
                on conflict (course_id, subject) do update
                set account_id = excluded.account_id, seen_at = excluded.seen_at, keys = excluded.keys""",
                clock.instant(),
                keys,
                courseId,
                person.subject(),
                holder.id,
                courseId,
                person.subject(),
                holder.id,
                clock.instant(),
                keys);
        return new Enrolled(own, changed);
    }

    private static Optional<Account> standIn(long courseId, LmsPerson person) {
        String[] keys = Vouched.keysOf(List.of(person.email(), person.login())).toArray(String[]::new);
        List<Candidate> found = Sql.list(
                CANDIDATES,
                row -> new Candidate(row.getLong(1), row.getString(2)),
                courseId,
                keys,
                keys,
                person.studentId(),
                courseId,
                person.subject());
        List<Candidate> matching =
                found.stream().filter(one -> one.heldWith() == null).toList();
        return found.stream()
                .filter(one -> one.heldWith() != null && stillStandsIn(courseId, one))
                .findFirst()
                .or(() -> matching.size() == 1 ? Optional.of(matching.get(0)) : Optional.empty())
                .map(one -> Account.findById(one.accountId()));
    }

    /**
     * A dropped stand-in gets the seat back, unless its account was given up. Staff undo a wrong match by correcting the record
     * and dropping it.
     */
    private static boolean stillStandsIn(long courseId, Candidate held) {
        Member member = Member.find(courseId, held.accountId()).orElse(null);
        if (member == null || member.seat != Seat.OUTSIDER) {
            return member != null && member.seat == Seat.STUDENT;
        }
        Account account = Account.findById(held.accountId());
        return member.mergedIntoId == null
                && (account.isClaimed() || account.fromRoster)
                && keysOf(member).equals(held.heldWith());
    }

    private static String keysOf(Member member) {
        return String.join("\n", member.email, member.login, member.studentId);
    }

    /** The LMS cannot lower or take over a staff seat that was given here, take the last instructor's, or make an admin a student. */
    private boolean seat(long courseId, Platform platform, Account account, LmsPerson person) {
        Optional<Member> stored = Member.find(courseId, account.id);
        Member member = stored.orElseGet(() -> Member.of(courseId, account.id, account.name));
        Seat old = member.seat;
        int rise = person.seat().compareTo(old);
        boolean appointed = old.isStaff()
                && member.platformId == null
                && member.storedSeat().heldBy(account.role).isStaff();
        if ((appointed && rise <= 0)
                || (rise < 0 && isLastInstructor(member))
                || (person.seat() == Seat.STUDENT && account.role == Role.ADMIN)) {
            return false;
        }
        if (person.seat() == Seat.STUDENT) {
            member.enrol();
        }
        member.seat = person.seat();
        member.platformId = platform.id();
        member.take(person.asRow());
        member.persist();
        if (old != member.seat && (stored.isPresent() || member.seat.isStaff())) {
            boolean staff = old.isStaff() || member.seat.isStaff();
            log.addFor(
                    List.of(account.id),
                    new GradeLog.Subject(courseId, null, null),
                    null,
                    staff ? "staff" : "enrol",
                    staff ? old.label() + " -> " + member.seat.label() : "Back in the LMS's course.",
                    staff ? "Their role in the LMS." : null);
        }
        return old != member.seat;
    }

    static boolean isLastInstructor(Member member) {
        return member.seat == Seat.INSTRUCTOR
                && Member.count("courseId = ?1 and seat = ?2", member.courseId, Seat.INSTRUCTOR) == 1;
    }
}
