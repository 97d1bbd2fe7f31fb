package dev.umpire.grading.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.account.Caller;
import dev.umpire.grading.Outdated;
import dev.umpire.grading.attempt.Attempts;
import dev.umpire.grading.attempt.Target;
import dev.umpire.grading.attempt.Targets;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.grading.submission.Submission;
import dev.umpire.grading.submission.SubmissionView;
import dev.umpire.grading.submission.Submissions;
import dev.umpire.judge.Game;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.Transcript;
import dev.umpire.judge.Verdict;
import dev.umpire.platform.Batches;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Api;
import dev.umpire.problem.Problems;
import dev.umpire.problem.pool.Case;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jboss.logging.Logger;

/** Plays and shows games. */
@Singleton
public record Games(
        Targets targets,
        Attempts attempts,
        Submissions submissions,
        Problems problems,
        ValidatorCache validators,
        MoveWriter writer,
        InstantSource clock) {
    /** The stored state of an attempt's game. */
    private record Position(long attemptId, Case given, Transcript transcript) {}

    private static final Logger LOG = Logger.getLogger(Games.class);
    /** The limit on retries of one move. A move is retried only when another request was stored first. */
    private static final int MOST_RETRIES = 20;

    /**
     * Returns the game so far, or nothing if the attempt is not a game. Refuses with 404 unless the caller may read it.
     */
    public Optional<Transcript> transcript(Caller caller, long attemptId) {
        return Transactions.call(() -> Optional.of(attempts.caseOf(caller, attemptId))
                .filter(Case::isGame)
                .map(Move::transcript));
    }

    /** Lists a game's moves, oldest first. */
    public List<MoveView> moves(Caller caller, long attemptId) {
        Transcript game = transcript(caller, attemptId).orElseThrow(() -> noGame(attemptId));
        return IntStream.rangeClosed(1, game.turns().size())
                .mapToObj(n -> view(caller, attemptId, game, n))
                .toList();
    }

    /** Plays a move and returns once it is committed. It blocks, so it must run on a worker thread. */
    public MoveView play(Caller caller, long attemptId, SentMove sent) {
        Integer wanted = sent.number();
        for (int retry = 0; retry < MOST_RETRIES; retry++) {
            Target target = Batches.await(targets.find(caller.participantId(), attemptId));
            if (!target.problem().isGame()) {
                throw noGame(attemptId);
            }
            Position position = Transactions.call(() -> {
                Case given = attempts.caseOf(caller, attemptId);
                return new Position(attemptId, given, Move.transcript(given));
            });
            int next = position.transcript().turns().size() + 1;
            if (wanted != null && wanted != next) {
                return repeated(caller, position, wanted, sent.line());
            }
            Optional<Refusal> refusal = target.refusal(caller, sent.at());
            if (refusal.isPresent()) {
                throw refusal.get();
            }
            if (next > Game.MOST_MOVES) {
                throw Refusal.tooLarge("This game has had " + Game.MOST_MOVES
                        + " moves, which is the limit. Give it up, and open a new attempt.");
            }
            if (playNext(caller, target, position, sent)) {
                return view(caller, attemptId, Transactions.call(() -> Move.transcript(position.given())), next);
            }
        }
        throw Refusal.unavailable(
                "Other moves of this game keep coming in between. Send one at a time.", Duration.ofSeconds(1));
    }

    private MoveView repeated(Caller caller, Position position, int number, String line) {
        List<Transcript.Turn> turns = position.transcript().turns();
        if (number > turns.size()) {
            throw Refusal.wrongState("The next move of this game is number " + (turns.size() + 1) + ", not " + number
                    + ". Nothing was played.");
        }
        String earlier = turns.get(number - 1).move();
        if (!earlier.equals(line)) {
            throw Refusal.wrongState("Move " + number + " of this game has been made, and was " + Refusal.quote(earlier)
                    + ". Nothing was played.");
        }
        return view(caller, position.attemptId(), position.transcript(), number);
    }

    private boolean playNext(Caller caller, Target target, Position position, SentMove sent) {
        String slug = target.problem().slug();
        try {
            return validators.play(
                    target,
                    position.given(),
                    position.transcript(),
                    sent.line(),
                    played -> store(caller, target, position, sent, played));
        } catch (ProblemFault fault) {
            LOG.errorf(
                    "The game of attempt %s at %s broke off: %s",
                    Long.toString(target.attemptId()), slug, fault.getMessage());
            Outcome outcome = new Outcome(
                    Verdict.JE,
                    "The judge failed, through no fault of yours. This game does not count against you: open a new attempt.",
                    Outcome.readable(String.valueOf(fault.getMessage())));
            return store(
                    caller,
                    target,
                    position,
                    sent,
                    new ValidatorCache.Played(
                            new Game.Reply("", outcome), target.problem().revisionId()));
        } catch (IOException | InterruptedException e) {
            LOG.errorf("A move at %s could not be played: %s", slug, e);
            throw Refusal.unavailable(
                    "The judge could not reply. The move was not stored, so send it again.", Duration.ofSeconds(2));
        }
    }

    private boolean store(
            Caller caller, Target target, Position position, SentMove sent, ValidatorCache.Played played) {
        Move move = new Move();
        move.attemptId = target.attemptId();
        move.number = position.transcript().turns().size() + 1;
        move.line = sent.line();
        move.reply = played.reply().line();
        move.madeAt = sent.at();
        Outcome outcome = played.reply().outcome();
        try {
            if (outcome == null) {
                writer.add(caller, target, move);
            } else {
                Judgement judgement = Judgement.of(
                        outcome,
                        problems.outline(played.revisionId()).chosenPart(position.given().part),
                        clock.instant());
                Transcript whole = position.transcript().with(new Transcript.Turn(move.line, move.reply));
                writer.addLast(caller, target, move, whole, judgement);
            }
            return true;
        } catch (Outdated e) {
            return false;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Shows one move, with the verdict if that move ended the game. A submission that is longer than this transcript is
     * ignored, because a later move stored it after the transcript was read.
     */
    private MoveView view(Caller caller, long attemptId, Transcript game, int number) {
        Transcript.Turn turn = game.turns().get(number - 1);
        Optional<SubmissionView> end = number < game.turns().size()
                ? Optional.empty()
                : Transactions.call(() -> Submission.<Submission>find("attemptId", attemptId)
                                .firstResultOptional())
                        .filter(submission ->
                                submission.content.size() == game.moves().getBytes(UTF_8).length)
                        .map(submission -> submissions.get(caller, submission.id));
        return new MoveView(
                number,
                turn.move(),
                turn.reply(),
                end.isPresent(),
                end.map(SubmissionView::verdict).orElse(null),
                end.map(SubmissionView::message).orElse(null),
                end.map(SubmissionView::id).orElse(null));
    }

    private static Refusal noGame(long attemptId) {
        return Refusal.wrongState("Attempt " + attemptId + " is no game, and has no moves.")
                .withAdvice("Send its output to " + Api.BASE + "/attempts/" + attemptId + "/submissions.");
    }
}
