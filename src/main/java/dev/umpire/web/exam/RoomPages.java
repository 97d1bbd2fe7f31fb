package dev.umpire.web.exam;

import dev.umpire.contest.ContestEditor;
import dev.umpire.contest.ContestView;
import dev.umpire.contest.Contests;
import dev.umpire.contest.exam.ExtraTime;
import dev.umpire.contest.exam.Pauses;
import dev.umpire.contest.exam.Room;
import dev.umpire.web.Form;
import dev.umpire.web.Visit;
import dev.umpire.web.display.Wording;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateExtension;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.Comparator;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;

/** The live page of a contest's sittings, and what staff do there. */
@Path("/")
public class RoomPages {

    @CheckedTemplate(basePath = "exam")
    static final class Templates {
        static native TemplateInstance room(ContestView contest, Room.RoomView room, List<Room.SeatView> seats);

        static native TemplateInstance seats(ContestView contest, Room.RoomView room, List<Room.SeatView> seats);
    }

    private final Contests contests;
    private final Room room;
    private final ExtraTime time;
    private final Pauses pauses;
    private final ContestEditor editor;

    RoomPages(Contests contests, Room room, ExtraTime time, Pauses pauses, ContestEditor editor) {
        this.contests = contests;
        this.room = room;
        this.time = time;
        this.pauses = pauses;
        this.editor = editor;
    }

    /** Flagged students come first. The open page polls this for its live part. */
    @GET
    @Path("/contests/{slug}/room")
    public Response room(@RestPath String slug, @Context Visit visit) {
        Room.RoomView now = room.of(visit.caller(), slug);
        ContestView contest = contests.get(visit.visitor(), slug);
        List<Room.SeatView> seats = now.students().stream()
                .sorted(Comparator.comparing(seat -> seat.flags().isEmpty()))
                .toList();
        return visit.page(
                visit.wantsFragment() ? Templates.seats(contest, now, seats) : Templates.room(contest, now, seats));
    }

    @TemplateExtension
    static String inWords(Room.RoomFlag flag) {
        return flag.label().replace('_', ' ');
    }

    @POST
    @Path("/contests/{slug}/more-time")
    public Response moreTime(@RestPath String slug, @Context Visit visit) {
        Form form = visit.form();
        ExtraTime.TimeGiven given = time.give(
                visit.caller(),
                slug,
                new ExtraTime.TimeRequest(form.whole("minutes"), form.optional("username"), form.optional("reason")));
        return back(
                visit, slug, "The time of " + Wording.of(given.students(), "student", "students") + " has changed.");
    }

    @POST
    @Path("/contests/{slug}/pause")
    public Response pause(@RestPath String slug, @Context Visit visit) {
        pauses.pause(visit.caller(), slug, new ContestEditor.Reason(null));
        return back(visit, slug, "All clocks are stopped.");
    }

    @POST
    @Path("/contests/{slug}/resume")
    public Response resume(@RestPath String slug, @Context Visit visit) {
        pauses.resume(visit.caller(), slug, new ContestEditor.Reason(null));
        return back(visit, slug, "The clocks run again.");
    }

    @POST
    @Path("/contests/{slug}/release")
    public Response release(@RestPath String slug, @Context Visit visit) {
        editor.release(visit.caller(), slug, new ContestEditor.Reason(null));
        return visit.goTo("/contests/" + slug, "Students now see the results of all work so far.");
    }

    private static Response back(Visit visit, String slug, String flash) {
        return visit.goTo("/contests/" + slug + "/room", flash);
    }
}
