package dev.umpire.course;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.course.rosterfile.RosterRow;
import dev.umpire.platform.Refusal;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/** One course's record of one person. A text field is empty when the course does not know it. */
@Entity
@Table(name = "members")
@IdClass(Member.Key.class)
@DynamicUpdate
public class Member extends PanacheEntityBase {
    public record Key(long courseId, long accountId) implements Serializable {}

    /** A member with their account. */
    public record Named(Member member, Account account) {
        /** Returns a self-registered account that has this student's login, and that staff may confirm as theirs. */
        public Optional<Account> toConfirm() {
            Long namesake = member.namesakeId;
            if (!member.unconfirmed || member.seat != Seat.STUDENT) {
                return Optional.empty();
            }
            if (namesake == null) {
                return member.login.isEmpty() ? Optional.empty() : Optional.of(account);
            }
            // Once the student has claimed the seat by their link, there is nothing to confirm.
            return account.isClaimed()
                    ? Optional.empty()
                    : Account.<Account>findByIdOptional(namesake).filter(Account::isClaimed);
        }
    }

    @Id
    public long courseId;

    @Id
    public long accountId;

    @Enumerated(EnumType.STRING)
    public Seat seat = Seat.OUTSIDER;

    /** The LMS that gave the seat, or null. */
    public @Nullable Long platformId;

    /** Whether this course's roster made the account. */
    public boolean madeHere;

    /** Whether the student lets this course's boards show their alias. */
    public boolean aliasShown;

    /** The other account whose username a roster gives for this member, or null. */
    public @Nullable Long namesakeId;

    /** The account to which a merge gave this member's seat and work, or null. */
    public @Nullable Long mergedIntoId;

    /** Whether staff have yet to confirm that the namesake, or else this account, belongs to their student. */
    public boolean unconfirmed;

    public String name = "";
    public String email = "";
    public String studentId = "";
    public String section = "";

    /** The login and the Canvas id are as the roster gave them. A gradebook must echo them, never a made-up name. */
    public String login = "";

    public String canvasId = "";

    /** Makes a member who has no seat and is not stored yet. */
    public static Member of(long courseId, long accountId, String name) {
        Member member = new Member();
        member.courseId = courseId;
        member.accountId = accountId;
        member.name = name;
        return member;
    }

    public static Optional<Member> find(long courseId, long accountId) {
        return findByIdOptional(new Key(courseId, accountId));
    }

    /** Returns the stored member, or stores a new one with no seat. */
    public static Member ensure(long courseId, Account account) {
        return find(courseId, account.id).orElseGet(() -> {
            Member member = of(courseId, account.id, account.name);
            member.persist();
            return member;
        });
    }

    /** Returns the seat as it is stored, whatever the account's role. */
    public static StoredSeat storedSeat(long courseId, long accountId) {
        return find(courseId, accountId).map(Member::storedSeat).orElse(StoredSeat.NONE);
    }

    public StoredSeat storedSeat() {
        return new StoredSeat(seat, courseId, platformId != null);
    }

    public static Seat seatOf(long courseId, Caller caller) {
        return storedSeat(courseId, caller.accountId()).heldBy(caller);
    }

    /** Lists the members with these seats, in the order of their usernames. */
    public static List<Named> in(long courseId, Seat... seats) {
        return getSession()
                .createSelectionQuery("""
                        select m, u from Member m join Account u on u.id = m.accountId
                        where m.courseId = :course and m.seat in :seats order by lower(u.username)""", Named.class)
                .setParameter("course", courseId)
                .setParameterList("seats", seats)
                .list();
    }

    /** Finds the student whose seat this registered account will get once staff confirm it. */
    public static Optional<Named> waitingFor(long courseId, Account account) {
        return Member.<Member>list("courseId = ?1 and namesakeId = ?2", courseId, account.id).stream()
                .map(member -> new Named(member, Account.findById(member.accountId)))
                .filter(named -> named.toConfirm().isPresent())
                .findFirst();
    }

    /** Whether a roster or the staff have said who this is. */
    public boolean isListed() {
        return madeHere || !(login + email + studentId + canvasId).isEmpty();
    }

    /** Whether the course knows this person only by their own word, as after a join link. */
    public boolean isUnproven() {
        return unconfirmed && !isListed() && !seat.isStaff();
    }

    /**
     * Whether the two are different people: both listed under different names, or both enrolled with different keys.
     */
    public boolean conflictsWith(Member other) {
        boolean otherKeys = MemberIdentity.differ(login, other.login)
                || MemberIdentity.differ(email, other.email)
                || MemberIdentity.differ(studentId, other.studentId)
                || MemberIdentity.differ(canvasId, other.canvasId);
        boolean bothEnrolled = seat == Seat.STUDENT && other.seat == Seat.STUDENT;
        return isListed() && other.isListed() && (PersonNames.differ(name, other.name) || (bothEnrolled && otherKeys));
    }

    /** Enrols the member. An account that was merged away stands for itself again, in later rosters too. */
    public void enrol() {
        seat = Seat.STUDENT;
        if (mergedIntoId != null) {
            mergedIntoId = null;
            Member.<Member>list("courseId = ?1 and namesakeId = ?2", courseId, accountId)
                    .forEach(other -> other.namesakeId = null);
        }
    }

    /** The course's record, as a roster would give it. */
    public RosterRow asRow() {
        return new RosterRow(0, null, login, name, email, studentId, section, canvasId);
    }

    /** Clears the seat and the record, which another account of the same person takes over. */
    public void vacate() {
        seat = Seat.OUTSIDER;
        platformId = null;
        namesakeId = null;
        take(new RosterRow(0, null, "", null, "", "", "", ""));
    }

    /** Lists what {@link #take} would change, such as {@code section: 'A' -> 'B'}. */
    public List<String> changesBy(RosterRow row) {
        List<String> changes = new ArrayList<>();
        note(changes, "name", name, StringUtils.defaultIfEmpty(row.name(), null));
        note(changes, "email", email, row.email());
        note(changes, "student_id", studentId, row.studentId());
        note(changes, "section", section, row.section());
        note(changes, "login", login, row.login());
        note(changes, "canvas_id", canvasId, row.canvasId());
        return changes;
    }

    private static void note(List<String> changes, String field, String old, @Nullable String given) {
        if (given != null && !given.equals(old)) {
            changes.add(field + ": " + Refusal.quote(old) + " -> " + Refusal.quote(given));
        }
    }

    /** Copies a row into this record. A field without a column stays as it was, and so does the name if it is empty. */
    public void take(RosterRow row) {
        String given = requireNonNullElse(row.name(), "");
        name = given.isEmpty() ? name : given;
        email = requireNonNullElse(row.email(), email);
        studentId = requireNonNullElse(row.studentId(), studentId);
        section = requireNonNullElse(row.section(), section);
        login = requireNonNullElse(row.login(), login);
        canvasId = requireNonNullElse(row.canvasId(), canvasId);
    }
}
