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

/** One course's record of one person. A text is empty where the course knows nothing. */
@Entity
@Table(name = "members")
@IdClass(Member.Key.class)
@DynamicUpdate
public class Member extends PanacheEntityBase {
    public record Key(long courseId, long accountId) implements Serializable {}

    /** A member with their account. */
    public record Named(Member member, Account account) {
        /** The account, registered by anybody, that has this student's login and that staff may confirm as theirs. */
        Optional<Account> toConfirm() {
            Long namesake = member.namesakeId;
            if (!member.unconfirmed || member.seat != Seat.STUDENT) {
                return Optional.empty();
            }
            if (namesake == null) {
                return member.login.isEmpty() ? Optional.empty() : Optional.of(account);
            }
            // Once the student has claimed the seat by their link, it is settled.
            return account.hasPassword()
                    ? Optional.empty()
                    : Account.<Account>findByIdOptional(namesake).filter(Account::hasPassword);
        }
    }

    @Id
    public long courseId;

    @Id
    public long accountId;

    @Enumerated(EnumType.STRING)
    public Seat seat = Seat.OUTSIDER;

    /** Whether this course's roster made the account. */
    boolean madeHere;

    /** Whether the student lets this course's boards show their alias. */
    boolean aliasShown;

    /** Null unless a roster names this member by the username of that other account. */
    @Nullable
    Long namesakeId;

    /** Null unless a merge gave this member's seat and work to that account. */
    @Nullable
    Long mergedIntoId;

    /** Whether staff have yet to say that the namesake, or without one this account, is their student's. */
    boolean unconfirmed;

    public String name = "";
    public String email = "";
    public String studentId = "";
    public String section = "";

    /** As the roster gave it, like the next: a gradebook must echo them, and never a name that was made up here. */
    public String login = "";

    public String canvasId = "";

    /** Not yet stored, and with no seat. */
    static Member of(long courseId, long accountId, String name) {
        Member member = new Member();
        member.courseId = courseId;
        member.accountId = accountId;
        member.name = name;
        return member;
    }

    static Optional<Member> find(long courseId, long accountId) {
        return findByIdOptional(new Key(courseId, accountId));
    }

    /** The stored one, or else a new one with no seat. */
    static Member ensure(long courseId, Account account) {
        return find(courseId, account.id).orElseGet(() -> {
            Member member = of(courseId, account.id, account.name);
            member.persist();
            return member;
        });
    }

    /** As it is stored, whatever the account's role. */
    public static Seat storedSeat(long courseId, long accountId) {
        return find(courseId, accountId).map(member -> member.seat).orElse(Seat.OUTSIDER);
    }

    public static Seat seatOf(long courseId, Caller caller) {
        return storedSeat(courseId, caller.accountId()).heldBy(caller.role());
    }

    /** By username. */
    public static List<Named> in(long courseId, Seat... seats) {
        return getSession()
                .createSelectionQuery("""
                        select m, u from Member m join Account u on u.id = m.accountId
                        where m.courseId = :course and m.seat in :seats order by lower(u.username)""", Named.class)
                .setParameter("course", courseId)
                .setParameterList("seats", seats)
                .list();
    }

    /** The student whose seat this registered account gets once staff confirm it. */
    static Optional<Named> waitingFor(long courseId, Account account) {
        return Member.<Member>list("courseId = ?1 and namesakeId = ?2", courseId, account.id).stream()
                .map(member -> new Named(member, Account.findById(member.accountId)))
                .filter(named -> named.toConfirm().isPresent())
                .findFirst();
    }

    /** Whether a roster, or staff by hand, said who this is. */
    boolean isListed() {
        return madeHere || !(login + email + studentId + canvasId).isEmpty();
    }

    /** Whether all that the course knows of this person is their own word, as after a join link. */
    boolean isUnproven() {
        return unconfirmed && !isListed() && !seat.isStaff();
    }

    /** Whether both are listed, under different names, or both enrolled with a different login, email or id. */
    boolean conflictsWith(Member other) {
        boolean otherKeys = Listing.differ(login, other.login)
                || Listing.differ(email, other.email)
                || Listing.differ(studentId, other.studentId)
                || Listing.differ(canvasId, other.canvasId);
        boolean bothEnrolled = seat == Seat.STUDENT && other.seat == Seat.STUDENT;
        return isListed() && other.isListed() && (PersonNames.differ(name, other.name) || (bothEnrolled && otherKeys));
    }

    /** Gives a student's seat. An account that was merged away stands for itself again, also in later rosters. */
    void enrol() {
        seat = Seat.STUDENT;
        if (mergedIntoId != null) {
            mergedIntoId = null;
            Member.<Member>list("courseId = ?1 and namesakeId = ?2", courseId, accountId)
                    .forEach(other -> other.namesakeId = null);
        }
    }

    /** The course's record, as a roster would give it. */
    RosterRow asRow() {
        return new RosterRow(0, null, login, name, email, studentId, section, canvasId);
    }

    /** Leaves the seat and the record to another account of the same person. */
    void vacate() {
        seat = Seat.OUTSIDER;
        namesakeId = null;
        take(new RosterRow(0, null, "", null, "", "", "", ""));
    }

    /** What taking the row would change, such as {@code section: 'A' -> 'B'}. */
    List<String> changesBy(RosterRow row) {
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

    /** What the file has no column for stays as it was, and so does a name that it leaves empty. */
    void take(RosterRow row) {
        String given = requireNonNullElse(row.name(), "");
        name = given.isEmpty() ? name : given;
        email = requireNonNullElse(row.email(), email);
        studentId = requireNonNullElse(row.studentId(), studentId);
        section = requireNonNullElse(row.section(), section);
        login = requireNonNullElse(row.login(), login);
        canvasId = requireNonNullElse(row.canvasId(), canvasId);
    }
}
