package dev.umpire.contest.exam;

import dev.umpire.account.Caller;
import dev.umpire.account.OpenInExams;
import dev.umpire.contest.ContestEditor;
import dev.umpire.contest.ContestView;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.OptionalBody;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

/** The routes of sittings and of the room. */
@Path(Api.BASE)
@Tag(name = "Exams")
public class ExamResource {

    private final Sittings sittings;
    private final Room room;
    private final ExtraTime time;
    private final Pauses pauses;
    private final ContestEditor editor;

    ExamResource(Sittings sittings, Room room, ExtraTime time, Pauses pauses, ContestEditor editor) {
        this.sittings = sittings;
        this.room = room;
        this.time = time;
        this.pauses = pauses;
        this.editor = editor;
    }

    @POST
    @Path("/contests/{slug}/start")
    @OpenInExams
    public ContestView start(
            @RestPath String slug, @OptionalBody Sittings.StartRequest request, @Context Caller caller) {
        return sittings.start(caller, slug, request, false);
    }

    @POST
    @Path("/contests/{slug}/finish")
    @OpenInExams
    public ContestView finish(@RestPath String slug, @Context Caller caller) {
        return sittings.finish(caller, slug);
    }

    @GET
    @Path("/contests/{slug}/room")
    public Room.RoomView room(@RestPath String slug, @Context Caller caller) {
        return room.of(caller, slug);
    }

    @POST
    @Path("/contests/{slug}/more-time")
    public ExtraTime.TimeGiven moreTime(@RestPath String slug, ExtraTime.TimeRequest request, @Context Caller caller) {
        return time.give(caller, slug, request);
    }

    @POST
    @Path("/contests/{slug}/pause")
    public Room.RoomView pause(@RestPath String slug, @OptionalBody ContestEditor.Reason why, @Context Caller caller) {
        pauses.pause(caller, slug, why);
        return room.of(caller, slug);
    }

    @POST
    @Path("/contests/{slug}/resume")
    public Room.RoomView resume(@RestPath String slug, @OptionalBody ContestEditor.Reason why, @Context Caller caller) {
        pauses.resume(caller, slug, why);
        return room.of(caller, slug);
    }

    @POST
    @Path("/contests/{slug}/release")
    public ContestView release(@RestPath String slug, @OptionalBody ContestEditor.Reason why, @Context Caller caller) {
        return editor.release(caller, slug, why);
    }
}
