package dev.umpire.campus.launch;

import dev.umpire.account.Caller;
import dev.umpire.campus.platform.Platform;
import dev.umpire.course.Seat;
import dev.umpire.course.StoredSeat;
import org.jspecify.annotations.Nullable;

/**
 * A launch that has been accepted.
 *
 * @param caller the account that the person's identity signs in to, with the rights of a launch and no session yet
 * @param course null while the LMS's course is not linked, in which case the person is its instructor
 */
public record Launch(
        String state,
        Platform platform,
        LaunchMessage message,
        Caller caller,
        @Nullable Destination course) {
    /**
     * Where a launch leads.
     *
     * @param contest the slug of the contest that the link opens. It is null if the link names none of this course, as after
     *     the LMS has copied it from another.
     */
    public record Destination(
            long id,
            String slug,
            String title,
            StoredSeat seat,
            @Nullable String contest) {
        /** False if the person's seat is another account's. */
        public boolean seats(Caller caller) {
            return seat.heldBy(caller) != Seat.OUTSIDER;
        }
    }

    /** The slug that the link names, or an empty string. */
    public String namedContest() {
        return message.contest();
    }
}
