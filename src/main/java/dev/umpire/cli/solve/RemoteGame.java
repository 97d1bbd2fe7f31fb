package dev.umpire.cli.solve;

import dev.umpire.cli.Failure;
import dev.umpire.cli.client.Remote;
import dev.umpire.cli.client.Request;
import dev.umpire.cli.terminal.Terminal;
import dev.umpire.grading.attempt.AttemptState;
import dev.umpire.grading.game.MoveView;
import dev.umpire.grading.submission.SubmissionView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * Plays a game between a student's program and the server. Every move carries its number, so it is safe to repeat, and a
 * program that makes the same moves again takes up a game that was broken off.
 */
final class RemoteGame {
    private static final String START_OVER = " To start a new game, run again with --give-up.";

    private final Remote server;
    private final RemoteAttempt attempt;
    private final StringBuilder heard = new StringBuilder();
    private final StringBuilder said = new StringBuilder();

    private RemoteGame(Remote server, RemoteAttempt attempt) {
        this.server = server;
        this.attempt = attempt;
    }

    /** Plays the game. However it ends, the judge's lines are saved as the input and the moves as the output. */
    static JudgedRun play(Remote server, RemoteAttempt attempt, LocalProgram program, SaveOptions copies, Path folder)
            throws IOException, InterruptedException {
        RemoteGame game = new RemoteGame(server, attempt);
        Path input = folder.resolve("input");
        attempt.download(input);
        try (Player player = new Player(program);
                Terminal terminal = new Terminal()) {
            long submission = game.converse(player, Files.readString(input).strip(), terminal, folder.resolve("move"));
            player.end(false);
            return new JudgedRun(server.get("submissions/" + submission, SubmissionView.class), player.thinking());
        } finally {
            copies.saveInput(Files.writeString(input, game.heard));
            copies.saveOutput(Files.writeString(folder.resolve("output"), game.said));
        }
    }

    private long converse(Player player, String opening, Terminal terminal, Path body)
            throws IOException, InterruptedException {
        String reply = opening;
        Long submission = null;
        for (int number = 1; ; number++) {
            heard.append(reply).append('\n');
            player.tell(reply);
            if (submission != null) {
                return submission;
            }
            Optional<String> line = player.move(attempt.deadline()::hasPassed);
            if (line.isEmpty()) {
                throw unfinished(player, number);
            }
            said.append(line.get()).append('\n');
            MoveView move = send(number, Files.writeString(body, line.get()));
            terminal.showBriefly(
                    StringUtils.abbreviate("Move " + number + ": " + move.move() + " -> " + move.reply(), 70));
            reply = move.reply();
            submission = move.submission();
        }
    }

    private MoveView send(int number, Path body) throws InterruptedException {
        Request.Answer answer = server.sendWithRetries(
                Request.upload("POST", "attempts/" + attempt.view().id() + "/moves?n=" + number, body));
        if (answer.status() == 409
                && attempt.tryGet()
                        .filter(now -> now.state() == AttemptState.OPEN)
                        .isPresent()) {
            throw Failure.refused(server.complaintOf(answer) + "\nThis game was begun with other moves." + START_OVER);
        }
        return server.read(answer, MoveView.class);
    }

    private Failure unfinished(Player player, int number) throws InterruptedException {
        LocalRun run = player.end(attempt.deadline().isExpired());
        return Failure.refused(
                run.late()
                        ? SolveText.tooLate(attempt.view(), run)
                        : run.fault().orElse("Your program ended.") + " It had not made move " + number
                                + ".\nNothing was submitted. The next run takes this game up, if it begins with the same moves."
                                + START_OVER);
    }
}
