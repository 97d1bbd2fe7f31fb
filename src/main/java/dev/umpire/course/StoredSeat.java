package dev.umpire.course;

import dev.umpire.account.Caller;
import dev.umpire.account.LaunchScope;
import dev.umpire.account.Role;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/**
 * A seat as it is stored, and the one rule for the rights that it gives.
 *
 * @param courseId null outside courses
 * @param fromLms whether an LMS gave the seat
 */
public record StoredSeat(Seat seat, @Nullable Long courseId, boolean fromLms) {
    public static final StoredSeat NONE = outsideCourses(Seat.OUTSIDER);

    /** The columns that {@link #read} needs, from members {@code m} in a join that may find none. */
    public static final String COLUMNS =
            "coalesce(m.seat, 'OUTSIDER') as seat, m.course_id as seat_course, m.platform_id is not null as from_lms";

    public static StoredSeat outsideCourses(Seat seat) {
        return new StoredSeat(seat, null, false);
    }

    public static StoredSeat read(ResultSet row) throws SQLException {
        return new StoredSeat(
                Seat.valueOf(row.getString("seat")),
                row.getObject("seat_course", Long.class),
                row.getBoolean("from_lms"));
    }

    /** The seat in effect for a caller. One who came by a launch is no admin, and is staff only in the launch's course. */
    public Seat heldBy(Caller caller) {
        LaunchScope launch = caller.launch();
        if (launch == null) {
            return heldBy(caller.role());
        }
        return isWithin(launch) ? ownSeat(caller.accountRole()) : Seat.OUTSIDER;
    }

    /** The seat in effect for a role. Admins run every course. */
    public Seat heldBy(Role role) {
        return role == Role.ADMIN ? Seat.INSTRUCTOR : ownSeat(role);
    }

    public boolean isWithin(LaunchScope launch) {
        return !seat.isStaff() || (courseId != null && launch.courses().contains(courseId));
    }

    /** An instructor's seat needs the instructor role, unless an LMS gave it. */
    private Seat ownSeat(Role role) {
        return seat == Seat.INSTRUCTOR && role == Role.STUDENT && !fromLms ? Seat.OUTSIDER : seat;
    }
}
