package dev.umpire.web;

import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import dev.umpire.problem.FileAddresses;
import dev.umpire.problem.Outline;
import dev.umpire.problem.ProblemView;
import dev.umpire.problem.Problems;
import dev.umpire.standings.BoardQuery;
import dev.umpire.standings.LiveBoards;
import dev.umpire.standings.Scope;
import dev.umpire.standings.Standing;
import io.quarkus.qute.RawString;
import io.smallrye.common.annotation.Blocking;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The pages that need no sign-in. */
@Path("/")
@Produces("text/html;charset=UTF-8")
public class PublicPages {
    private final Problems problems;
    private final LiveBoards boards;

    PublicPages(Problems problems, LiveBoards boards) {
        this.problems = problems;
        this.boards = boards;
    }

    @GET
    public String problems() {
        return Templates.problems(problems.allPublic()).render();
    }

    @GET
    @Path("/problems/{slug}")
    public String problem(@RestPath String slug, @Context HttpServerRequest request) {
        Outline problem = problems.published(slug);
        String statement = StatementHtml.of(problem.statement(), new FileAddresses(problem)::image);
        return Templates.problem(
                        problem, ProblemView.of(problem), new RawString(statement), Api.origin(request) + Api.BASE)
                .render();
    }

    @GET
    @Path("/leaderboard")
    @Blocking
    public CompletionStage<String> leaderboard(@BeanParam Paging paging, @RestQuery @Nullable String around) {
        BoardQuery query = BoardQuery.of(paging, around, null);
        List<Outline> columns = problems.allPublic();
        return boards.view(Scope.OVERALL, Optional.empty()).thenApply(view -> {
            boolean missing = !query.around().isEmpty() && !view.lists(query.around(), "");
            Page<Standing> page = view.standings(missing ? query.fromTheTop() : query);
            return Templates.leaderboard(columns, page.items(), page.next(), query.around(), missing)
                    .render();
        });
    }
}
