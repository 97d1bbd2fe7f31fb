package dev.umpire.web.course;

import dev.umpire.contest.ContestView;
import dev.umpire.contest.Contests;
import dev.umpire.grading.replay.ReplayView;
import dev.umpire.grading.replay.Replays;
import dev.umpire.grading.replay.SourceArchives;
import dev.umpire.web.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.Comparator;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;

/** A contest's sources, for its staff: replays, and the archive for a similarity check. */
@Path("/")
public class SourcePages {
    @CheckedTemplate(basePath = "course")
    static final class Templates {
        static native TemplateInstance sources(ContestView contest, List<ReplayView> replays, long pending, long same);
    }

    /** The replays that need attention come first. */
    private static final List<String> ORDER = List.of("different", "failed", "pending", "none", "same");

    private static final int MOST_SHOWN = 500;

    private final Contests contests;
    private final Replays replays;
    private final SourceArchives archives;

    SourcePages(Contests contests, Replays replays, SourceArchives archives) {
        this.contests = contests;
        this.replays = replays;
        this.archives = archives;
    }

    @GET
    @Path("/contests/{slug}/sources")
    public Response sources(@RestPath String slug, @Context Visit visit) {
        List<ReplayView> all = replays.list(visit.caller(), slug);
        return visit.page(Templates.sources(
                contests.get(visit.visitor(), slug),
                all.stream()
                        .sorted(Comparator.comparingInt(one -> ORDER.indexOf(one.replay())))
                        .limit(MOST_SHOWN)
                        .toList(),
                all.stream().filter(one -> one.replay().equals("pending")).count(),
                all.stream().filter(one -> one.replay().equals("same")).count()));
    }

    @GET
    @Path("/contests/{slug}/sources.zip")
    public Response archive(@RestPath String slug, @Context Visit visit) {
        return archives.download(visit.caller(), slug);
    }

    @POST
    @Path("/contests/{slug}/replays")
    public Response replayAll(@RestPath String slug, @Context Visit visit) {
        replays.startAll(visit.caller(), slug);
        return visit.goTo("/contests/" + slug + "/sources");
    }

    @POST
    @Path("/submissions/{id}/replay")
    public Response replay(@RestPath long id, @Context Visit visit) {
        replays.start(visit.caller(), id);
        return visit.goTo("/submissions/" + id);
    }
}
