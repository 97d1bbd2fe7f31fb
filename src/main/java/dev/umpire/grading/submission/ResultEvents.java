package dev.umpire.grading.submission;

import dev.umpire.grading.Placement;
import dev.umpire.judge.Verdict;
import dev.umpire.platform.Waiting;
import dev.umpire.scoring.Result;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Tells this node's boards, hint search and waiting requests that a submission or a judgement has been committed. */
@Singleton
public final class ResultEvents {
    private final Event<ResultStored> results;
    private final Event<WrongAnswerStored> wrongAnswers;
    private final Waiting waiting;
    private final MeterRegistry metrics;
    private final Map<Verdict, Counter> counters = new ConcurrentHashMap<>();

    ResultEvents(
            Event<ResultStored> results,
            Event<WrongAnswerStored> wrongAnswers,
            Waiting waiting,
            MeterRegistry metrics) {
        this.results = results;
        this.wrongAnswers = wrongAnswers;
        this.waiting = waiting;
        this.metrics = metrics;
    }

    /** The {@link Waiting} topic that is signalled when the submission has been judged. */
    public static String topic(long submissionId) {
        return "submission " + submissionId;
    }

    /** The judgement is null while the submission is pending. */
    void stored(
            long id,
            Kind kind,
            Placement placement,
            Instant at,
            @Nullable Judgement judgement,
            @Nullable Long transactionId) {
        if (placement.earnsPoints()) {
            Result.Place place = kind.placeIn(placement);
            Result result = judgement == null ? Result.pending(id, place, at) : judgement.resultOf(id, place, at);
            results.fire(new ResultStored(placement.participantId(), result, transactionId));
        }
        if (judgement != null) {
            counters.computeIfAbsent(
                            judgement.verdict,
                            verdict -> metrics.counter("umpire.judgements", "verdict", verdict.name()))
                    .increment();
            waiting.signal(topic(id));
            Long attemptId = kind.attemptId();
            if (judgement.hintPending && attemptId != null) {
                wrongAnswers.fire(new WrongAnswerStored(attemptId));
            }
        }
    }
}
