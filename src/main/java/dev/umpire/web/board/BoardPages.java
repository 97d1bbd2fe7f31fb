package dev.umpire.web.board;

import dev.umpire.contest.ContestView;
import dev.umpire.contest.Contests;
import dev.umpire.course.CourseView;
import dev.umpire.course.Courses;
import dev.umpire.platform.http.Paging;
import dev.umpire.problem.Problems;
import dev.umpire.standings.board.BoardQuery;
import dev.umpire.standings.board.BoardView;
import dev.umpire.standings.board.Scope;
import dev.umpire.standings.stream.Streams;
import dev.umpire.standings.sync.LiveBoards;
import dev.umpire.web.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutorService;
import java.util.function.UnaryOperator;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** The overall leaderboard, a course's and a contest's. With {@code ?view=projector}, each is for a whole room. */
@Path("/")
public class BoardPages {
    /**
     * What surrounds a board's table.
     *
     * @param course null unless it is a course's board
     * @param contest null unless it is a contest's board
     */
    public record Frame(
            String title,
            @Nullable CourseView course,
            @Nullable ContestView contest,
            BoardQuery query,
            List<String> sections) {}

    @CheckedTemplate(basePath = "board")
    static final class Templates {
        static native TemplateInstance board(Frame frame, BoardTable table);

        static native TemplateInstance projector(Frame frame, BoardTable table);

        static native TemplateInstance table(BoardTable table);
    }

    private static final int PROJECTED_ROWS = 100;

    private final LiveBoards boards;
    private final Streams streams;
    private final Courses courses;
    private final Contests contests;
    private final Problems problems;
    private final ExecutorService workers;
    private final InstantSource clock;

    BoardPages(
            LiveBoards boards,
            Streams streams,
            Courses courses,
            Contests contests,
            Problems problems,
            ExecutorService workers,
            InstantSource clock) {
        this.boards = boards;
        this.streams = streams;
        this.courses = courses;
        this.contests = contests;
        this.problems = problems;
        this.workers = workers;
        this.clock = clock;
    }

    @GET
    @Path("/leaderboard")
    public CompletionStage<Response> overall(@Context Visit visit) {
        return page(Scope.OVERALL, visit);
    }

    @GET
    @Path("/leaderboard/events")
    public CompletionStage<Void> overallEvents(@Context Visit visit) {
        return events(Scope.OVERALL, visit);
    }

    @GET
    @Path("/courses/{slug}/leaderboard")
    public CompletionStage<Response> course(@RestPath String slug, @Context Visit visit) {
        return page(Scope.course(slug), visit);
    }

    @GET
    @Path("/courses/{slug}/leaderboard/events")
    public CompletionStage<Void> courseEvents(@RestPath String slug, @Context Visit visit) {
        return events(Scope.course(slug), visit);
    }

    @GET
    @Path("/contests/{slug}/leaderboard")
    public CompletionStage<Response> contest(@RestPath String slug, @Context Visit visit) {
        return page(Scope.contest(slug), visit);
    }

    @GET
    @Path("/contests/{slug}/leaderboard/events")
    public CompletionStage<Void> contestEvents(@RestPath String slug, @Context Visit visit) {
        return events(Scope.contest(slug), visit);
    }

    private static boolean isProjected(Visit visit) {
        return visit.parameter("view").equals("projector");
    }

    /** Staff set up the projector, but the room must not see frozen results or the names behind aliases. */
    private static UnaryOperator<BoardView> viewFilter(Visit visit) {
        return isProjected(visit) ? BoardView::forAudience : UnaryOperator.identity();
    }

    private static BoardQuery query(Visit visit) {
        String limit = isProjected(visit) ? Integer.toString(PROJECTED_ROWS) : visit.parameter("limit");
        return BoardQuery.of(
                new Paging(limit, visit.parameter("after")), visit.parameter("around"), visit.parameter("section"));
    }

    private CompletionStage<Response> page(Scope scope, Visit visit) {
        BoardQuery query = query(visit);
        return boards.view(scope, visit.visitor())
                .thenApply(viewFilter(visit))
                .thenApplyAsync(
                        view -> {
                            BoardTable table = BoardTable.of(
                                    view,
                                    query,
                                    visit.now(),
                                    scope.equals(Scope.OVERALL) ? problems.allPublic() : List.of());
                            if (visit.wantsFragment()) {
                                return visit.fragment(Templates.table(table));
                            }
                            Frame frame = frame(view, query, visit);
                            return visit.page(
                                    isProjected(visit)
                                            ? Templates.projector(frame, table)
                                            : Templates.board(frame, table));
                        },
                        workers);
    }

    private Frame frame(BoardView view, BoardQuery query, Visit visit) {
        Scope scope = view.setup().scope();
        CourseView course = scope.kind() == Scope.Kind.COURSE ? courses.get(visit.caller(), scope.slug()) : null;
        ContestView contest = scope.kind() == Scope.Kind.CONTEST ? contests.get(visit.visitor(), scope.slug()) : null;
        return new Frame(
                course != null ? course.title() : contest != null ? contest.title() : "Practice",
                course,
                contest,
                query,
                view.sections());
    }

    private CompletionStage<Void> events(Scope scope, Visit visit) {
        return streams.open(scope, visit.context(), new BoardChanges(viewFilter(visit), query(visit), clock));
    }
}
