package dev.umpire.grading.counterexample;

import dev.umpire.counterexample.Counterexample;
import dev.umpire.counterexample.SearchResult;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.grading.submission.StoredSources;
import dev.umpire.grading.submission.Submission;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.ProblemFault;
import dev.umpire.platform.Sql;
import dev.umpire.platform.StoredJson;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.platform.jobs.VerdictsFirst;
import dev.umpire.problem.Problems;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Runs the most urgent search that no other job has taken. Whatever goes wrong, the search ends. */
@Singleton
@Job.Queued(name = "find-counterexample", urgency = Job.Urgency.BACKGROUND, queue = Job.Queue.SEARCHES)
final class SearchJob implements Job {
    private static final Logger LOG = Logger.getLogger(SearchJob.class);

    /** A search that has been begun more often than this may be what stops its node. */
    private static final int MOST_STARTS = 4;

    private static final Duration AFTER_A_FAULT = Duration.ofMinutes(1);

    /**
     * A job that runs again keeps its search. Searches that this worker cannot run come last. Students who have a search
     * running let the others go first.
     */
    private static final String NEXT = """
            select judgement_id, language from searches where ending is null and (job is null or job = ?)
            order by job is null, coalesce(language, '') = any (?), asked desc,
                     account_id in (select account_id from searches where ending is null and job is not null),
                     judgement_id desc
            limit 1""";

    private static final String TAKE = "update searches set job = ?, starts = starts + 1 where judgement_id = ?";

    /** The language of an output's source is known only once its files have been read. */
    private static final String GIVE_BACK =
            "update searches set job = null, starts = starts - 1, language = ? where judgement_id = ?";

    /** A search that is repeated within the period adds to its time, so that repeating is not free. */
    private static final String END = """
            update searches
            set ending = ?, result = ?, hint = coalesce(?, hint), input_key = ?, origin = ?, used_own_input = ?,
                open_mark = ?, again_at = ?, millis = ? + case when ended_at > ? then millis else 0 end,
                ended_at = case when ? then ? else ended_at end
            where judgement_id = ? and job = ? and ending is null""";

    private record Candidate(long judgementId, @Nullable String language) {}

    /** The most urgent search, and whether this worker has taken it. */
    private record Next(long judgementId, boolean isTaken) {}

    /** What one run came to. {@code againAt} is null unless it is put off. */
    private record Run(
            SearchResult result,
            boolean usedOwnInput,
            long openMark,
            Duration time,
            @Nullable Instant againAt) {
        static Run putOff(String reason, Duration time, Instant againAt) {
            return new Run(SearchResult.none(reason), false, 0, time, againAt);
        }

        StoredSearch.Ending ending() {
            if (againAt != null) {
                return StoredSearch.Ending.PUT_OFF;
            }
            if (result.found() != null) {
                return StoredSearch.Ending.FOUND;
            }
            return result.isWithheld() ? StoredSearch.Ending.WITHHELD : StoredSearch.Ending.NOTHING;
        }
    }

    private final Problems problems;
    private final Searcher searcher;
    private final VerdictsFirst verdicts;
    private final StoredSources sources;
    private final Jobs jobs;
    private final InstantSource clock;

    SearchJob(
            Problems problems,
            Searcher searcher,
            VerdictsFirst verdicts,
            StoredSources sources,
            Jobs jobs,
            InstantSource clock) {
        this.sources = sources;
        this.jobs = jobs;
        this.problems = problems;
        this.searcher = searcher;
        this.verdicts = verdicts;
        this.clock = clock;
    }

    @Override
    public Optional<Duration> run(String key) throws InterruptedException {
        verdicts.awaitNone();
        Optional<Next> next = Transactions.call(() -> takeNext(key));
        if (next.isEmpty() || !next.get().isTaken()) {
            return next.map(leftToOthers -> Duration.ZERO);
        }
        StoredSearch search =
                Transactions.call(() -> StoredSearch.findById(next.get().judgementId()));
        Judgement judgement = Transactions.call(() -> Judgement.findById(search.judgementId));
        Submission submission = Transactions.call(() -> Submission.findById(judgement.submissionId));
        String attached = sources.attachedLanguage(submission);
        if (jobs.handOver(this, key, attached)) {
            Sql.executeAnywhere(GIVE_BACK, attached, search.judgementId);
            return Optional.of(Duration.ZERO);
        }
        SecretCaseQuota quota = new SecretCaseQuota(search.problemId);
        Run run = run(search, submission, judgement, quota);
        boolean ended = Transactions.call(() -> {
            boolean stands = quota.stillAllows(run.result().found());
            if (stands) {
                end(search, key, run);
            }
            return stands;
        });
        return ended ? Optional.empty() : Optional.of(Duration.ZERO);
    }

    private Optional<Next> takeNext(String key) {
        String[] leftToOthers = jobs.languagesLeftToOthers().toArray(String[]::new);
        Transactions.lock("taking a search");
        return Sql.list(NEXT, row -> new Candidate(row.getLong(1), row.getString(2)), key, leftToOthers).stream()
                .findFirst()
                .map(search -> new Next(
                        search.judgementId(),
                        !jobs.handOver(this, key, search.language())
                                && Sql.execute(TAKE, key, search.judgementId()) > 0));
    }

    private Run run(StoredSearch search, Submission submission, Judgement judgement, SecretCaseQuota quota)
            throws InterruptedException {
        Optional<Instant> usedUp = SearchAllowance.usedUpUntil(search.accountId, clock.instant());
        if (usedUp.isPresent()) {
            return Run.putOff(SearchAllowance.refusal(usedUp.get()), Duration.ZERO, usedUp.get());
        }
        if (search.starts > MOST_STARTS) {
            return fault(Duration.ZERO);
        }
        SearchTimer time = new SearchTimer(verdicts);
        try {
            Rejected rejected = Rejected.of(submission, judgement, problems);
            Instant now = clock.instant();
            long mark = OpenInputs.mark(search.problemId, now);
            SearchResult result = searcher.search(rejected, now, quota, time);
            return new Run(result, rejected.mayUseOwnInput(now), mark, time.used(), null);
        } catch (ProblemFault | IOException | RuntimeException | StackOverflowError e) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            LOG.errorf(e, "No counterexample could be sought for judgement %s", Long.toString(search.judgementId));
            return fault(time.used());
        }
    }

    private Run fault(Duration time) {
        return Run.putOff(
                "The search failed, through no fault of yours. Ask again in a minute, and tell the server's admin if it"
                        + " fails again.",
                time,
                clock.instant().plus(AFTER_A_FAULT));
    }

    private void end(StoredSearch search, String key, Run run) {
        Counterexample found = run.result().found();
        String hint = run.result().hint();
        Instant now = clock.instant();
        Sql.execute(
                END,
                run.ending(),
                StoredJson.write(run.result()),
                hint == null ? null : Outcome.readable(hint),
                found == null ? null : DigestUtils.sha256Hex(found.input()),
                found == null ? null : found.origin(),
                run.usedOwnInput(),
                run.openMark(),
                run.againAt(),
                run.time().toMillis(),
                now.minus(SearchAllowance.PERIOD),
                !run.time().isZero(),
                now,
                search.judgementId,
                key);
    }
}
