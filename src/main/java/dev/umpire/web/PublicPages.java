package dev.umpire.web;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import dev.umpire.problem.FileAddresses;
import dev.umpire.problem.Outline;
import dev.umpire.problem.ProblemView;
import dev.umpire.problem.Problems;
import dev.umpire.scoring.Standing;
import dev.umpire.standings.Leaderboard;
import io.quarkus.qute.RawString;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import java.util.concurrent.CompletionStage;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The pages that need no sign-in. */
@Path("/")
@Produces("text/html;charset=UTF-8")
public class PublicPages {
    private final Problems problems;
    private final Leaderboard leaderboard;

    PublicPages(Problems problems, Leaderboard leaderboard) {
        this.problems = problems;
        this.leaderboard = leaderboard;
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
        return Templates.problem(problem, ProblemView.of(problem), new RawString(statement), apiAddress(request))
                .render();
    }

    @GET
    @Path("/leaderboard")
    public CompletionStage<String> leaderboard(@BeanParam Paging paging, @RestQuery @Nullable String around) {
        String sought = requireNonNullElse(around, "").strip();
        return leaderboard.current().thenApply(board -> {
            boolean missing = !sought.isEmpty() && !board.lists(sought);
            Page<Standing> page = board.page(paging, missing ? null : sought);
            return Templates.leaderboard(board.problems(), page.items(), page.next(), sought, missing)
                    .render();
        });
    }

    /** The API as this visitor reaches it. It is shown inside commands, so only a plain host name is believed. */
    private static String apiAddress(HttpServerRequest request) {
        String host = requireNonNullElse(request.getHeader(HttpHeaders.HOST), "");
        String scheme = "https".equals(request.getHeader("X-Forwarded-Proto")) ? "https" : "http";
        return scheme + "://" + (host.matches("[\\w.:\\[\\]-]+") ? host : "localhost") + Api.BASE;
    }
}
