package dev.umpire.web.solving;

import dev.umpire.grading.attempt.Attempts;
import dev.umpire.grading.game.Games;
import dev.umpire.grading.game.MoveView;
import dev.umpire.grading.game.SentMove;
import dev.umpire.grading.submission.Submissions;
import dev.umpire.judge.Bytes;
import dev.umpire.web.Form;
import dev.umpire.web.Visit;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.RestPath;

/** The moves of a game. */
@Path("/")
public class GamePages {
    private final Games games;
    private final Attempts attempts;
    private final Submissions submissions;
    private final Panels panels;

    GamePages(Games games, Attempts attempts, Submissions submissions, Panels panels) {
        this.submissions = submissions;
        this.games = games;
        this.attempts = attempts;
        this.panels = panels;
    }

    @POST
    @Path("/attempts/{id}/moves")
    public Response move(@RestPath long id, @Context Visit visit) {
        Form form = visit.form();
        MoveView move =
                games.play(visit.caller(), id, SentMove.of(Bytes.of(form.text("move")), form.optional("n"), form.at()));
        Long submission = move.submission();
        return submission == null
                ? panels.answer(visit, Setting.of(attempts.get(visit.caller(), id), visit), null)
                : panels.verdict(visit, submissions.get(visit.caller(), submission), false);
    }
}
