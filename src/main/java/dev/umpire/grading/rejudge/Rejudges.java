package dev.umpire.grading.rejudge;

import static java.util.Objects.requireNonNull;

import dev.umpire.account.Caller;
import dev.umpire.contest.Contest;
import dev.umpire.contest.Contests;
import dev.umpire.contest.KeptRevisions;
import dev.umpire.course.GradeChanged;
import dev.umpire.course.GradeLog;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Owners;
import dev.umpire.problem.Problem;
import dev.umpire.problem.Problems;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Lets a problem's owners start, read, apply and discard rejudges. */
@Singleton
public record Rejudges(
        Owners owners,
        Problems problems,
        KeptRevisions contests,
        Effects effects,
        GradeLog log,
        Event<GradeChanged> changes,
        Jobs jobs,
        RejudgeJob job,
        InstantSource clock,
        Event<RejudgeApplied> appliedEvents) {
    /** A request to apply; {@code lowerNobody} defaults to false, and the reason goes into the contests' logs. */
    public record Decision(
            @Nullable Boolean lowerNobody, @Nullable String reason) {}

    /** A rejudge without its findings. The contest is null when it covers all contests and practice. */
    public record ListedRejudge(
            long id, @Nullable String contest, int revision, Rejudge.Status status, Instant startedAt) {}

    public RejudgeView start(Caller caller, String slug, @Nullable String contest) {
        Rejudge started = Transactions.call(() -> {
            Problem problem = owners.toChange(caller, slug);

            if (problem.publishedRevisionId == null) {
                throw Refusal.wrongState("A rejudge goes by the published revision, and " + slug + " has none.");
            }
            Rejudge rejudge = new Rejudge();
            rejudge.problemId = problem.id;
            rejudge.revisionId = problem.publishedRevisionId;
            rejudge.contestId = contest == null || contest.isEmpty() ? null : listing(contest, problem).id;
            rejudge.publication = problem.publications;
            rejudge.status = Rejudge.Status.RUNNING;
            rejudge.startedBy = caller.accountId();
            rejudge.startedAt = clock.instant();
            rejudge.persist();
            job.queue(rejudge);
            return rejudge;
        });
        jobs.wake();
        return view(caller, started);
    }

    private static Contest listing(String slug, Problem problem) {
        return Contest.named(slug)
                .filter(contest -> contest.lists(problem.id))
                .orElseThrow(() -> Refusal.notFound(
                        "There is no contest " + Refusal.quote(slug) + " that lists " + problem.slug + "."));
    }

    /** Lists a problem's rejudges, newest first. */
    public Page<ListedRejudge> list(Caller caller, String slug, Paging paging) {
        long problemId = owners.toRead(caller, slug).id;
        List<ListedRejudge> rows = Transactions.call(
                () -> Queries.hql(ListedRejudge.class, """
                        select r.id, k.slug, v.number, r.status, r.startedAt
                        from Rejudge r join Revision v on v.id = r.revisionId left join Contest k on k.id = r.contestId
                        where r.problemId = ?1 and r.id < ?2 order by r.id desc""", problemId, paging.cursorOr(Long.MAX_VALUE))
                        .setMaxResults(paging.size() + 1)
                        .list());
        return Page.of(rows, paging.size(), ListedRejudge::id);
    }

    public RejudgeView get(Caller caller, long id) {
        return view(caller, readable(caller, id));
    }

    public RejudgeView apply(Caller caller, long id, Decision decision) {
        String slug = problems.outline(readable(caller, id).revisionId).slug();
        Optional<String> outdated = Transactions.call(() -> {
            Problem problem = owners.toChange(caller, slug);
            Rejudge rejudge = Rejudge.lock(id);
            requireApplicable(rejudge, problem);
            Optional<String> change = changeSincePreview(new Proposals(id));
            if (change.isPresent()) {
                rejudge.status = Rejudge.Status.RUNNING;
                job.queue(rejudge);
            } else {
                carryOut(caller, rejudge, slug, decision);
            }
            return change;
        });
        if (outdated.isPresent()) {
            jobs.wake();
            throw Refusal.wrongState(
                    outdated.get()
                            + " Nothing was applied. The preview is being brought up to date: look at it again once it is ready.");
        }
        appliedEvents.fire(new RejudgeApplied(id));
        return get(caller, id);
    }

    /** Returns a sentence that says why the preview is out of date, if it is. Obsolete proposals are deleted. */
    private static Optional<String> changeSincePreview(Proposals proposals) {
        int dropped = proposals.dropUncovered();
        if (dropped > 0) {
            return Optional.of("The rejudge no longer covers " + dropped + " of the submissions: the problem was"
                    + " hidden from their senders, or taken off their contest's list.");
        }
        int retimed = proposals.dropUnderOtherFactors();
        if (retimed > 0) {
            return Optional.of("The time factor of " + retimed + " of the programs has changed since the preview.");
        }
        long due = proposals.countCovered() - proposals.countDone();
        return due > 0
                ? Optional.of("The rejudge now covers " + due + " more of the submissions than its preview did.")
                : Optional.empty();
    }

    private void carryOut(Caller caller, Rejudge rejudge, String slug, Decision decision) {
        Instant now = clock.instant();
        boolean lowerNobody = Boolean.TRUE.equals(decision.lowerNobody());
        List<Effect> all = effectsOf(effects.forecasts(rejudge, new Proposals(rejudge.id).all()), lowerNobody);
        rejudge.lowerNobody = lowerNobody;
        List<Long> spared =
                all.stream().flatMap(effect -> effect.spared().stream()).toList();
        List<Proposal> applied = RejudgeWriter.apply(rejudge, caller, spared, now);
        for (Effect effect : all) {
            Effects.store(rejudge.id, effect);
            RejudgeReport report = new RejudgeReport(rejudge, slug, effect);
            GradeLog.Subject subject = Contest.logSubject(effect.contestId());
            changes.fire(new GradeChanged(subject, caller, "rejudge", decision.reason(), report.affected(applied)));
            if (effect.contest() != null) {
                log.add(subject, caller, "rejudge", report.summary(applied), decision.reason());
                contests.afterRejudge(effect.contestId(), rejudge.problemId, effect.takesParts());
            }
        }
    }

    private static List<Effect> effectsOf(List<Forecast> forecasts, boolean lowerNobody) {
        return forecasts.stream().map(forecast -> forecast.effect(lowerNobody)).toList();
    }

    private static void requireApplicable(Rejudge rejudge, Problem problem) {
        String objection = switch (rejudge.status) {
            case APPLIED, DISCARDED -> "has already been " + rejudge.status.label() + ".";
            case RUNNING, READY -> {
                if (rejudge.publication != problem.publications) {
                    yield "is out of date: another revision has been published since. Start a new one.";
                }
                yield rejudge.status == Rejudge.Status.READY ? null : "is still running. Apply it when it is ready.";
            }
        };
        if (objection != null) {
            throw Refusal.wrongState("Rejudge " + rejudge.id + " " + objection);
        }
    }

    public RejudgeView discard(Caller caller, long id) {
        readable(caller, id);
        return view(caller, Transactions.call(() -> {
            Rejudge rejudge = Rejudge.lock(id);
            if (rejudge.status == Rejudge.Status.APPLIED) {
                throw Refusal.wrongState("Rejudge " + id
                        + " has been applied. To undo it, publish the earlier revision and rejudge again.");
            }
            if (rejudge.status != Rejudge.Status.DISCARDED) {
                rejudge.end(Rejudge.Status.DISCARDED, caller, clock.instant());
            }
            return rejudge;
        }));
    }

    private Rejudge readable(Caller caller, long id) {
        return Transactions.call(() -> Rejudge.<Rejudge>findByIdOptional(id))
                .filter(rejudge -> owners.owns(caller, rejudge.problemId))
                .orElseThrow(() -> Refusal.notFound("There is no rejudge " + id + " of a problem that you own."));
    }

    /**
     * Leaves the lists empty while the rejudge runs. They would be incomplete, and too costly to build on every poll.
     */
    private RejudgeView view(Caller caller, Rejudge rejudge) {
        Outline revision = problems.outline(rejudge.revisionId);
        Proposals proposals = new Proposals(rejudge.id);
        boolean running = rejudge.status == Rejudge.Status.RUNNING;
        return Transactions.call(() -> {
            long done = proposals.countDone();
            List<Proposal> made = running ? List.of() : proposals.all();
            LongPredicate showsGrades = caller.isAdmin() ? id -> true : Contests.staffedBy(caller)::contains;
            RejudgeView.GradeChanges grades = Effects.stored(rejudge.id, showsGrades);
            RejudgeView.GradeChanges withLowerNobody = null;
            List<String> shownTo = List.of();
            if (rejudge.status == Rejudge.Status.READY) {
                List<Forecast> forecasts = effects.forecasts(rejudge, made);
                List<Effect> all = effectsOf(forecasts, false);
                grades = Effects.view(all, showsGrades);
                shownTo = all.stream()
                        .filter(effect -> effect.contest() != null
                                && contests.rejudgeReveals(effect.contestId(), rejudge.problemId))
                        .map(effect -> requireNonNull(effect.contest()))
                        .toList();
                withLowerNobody = Effects.view(effectsOf(forecasts, true), showsGrades);
            }
            return new RejudgeView(
                    rejudge.id,
                    revision.slug(),
                    rejudge.contestId == null ? null : Contest.<Contest>findById(rejudge.contestId).slug,
                    revision.revision(),
                    rejudge.status,
                    done,
                    running ? Math.max(done, proposals.countCovered()) : done,
                    grades.students(),
                    grades.fullScores(),
                    withLowerNobody,
                    shownTo,
                    made.stream()
                            .filter(Proposal::changes)
                            .map(RejudgeView.Change::of)
                            .toList(),
                    made.stream()
                            .filter(one -> one.keptBecause() != null)
                            .map(RejudgeView.Kept::of)
                            .toList(),
                    rejudge.startedAt);
        });
    }
}
