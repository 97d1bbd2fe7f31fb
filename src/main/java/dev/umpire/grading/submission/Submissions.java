package dev.umpire.grading.submission;

import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.account.ExamScope;
import dev.umpire.contest.Admissions;
import dev.umpire.contest.Contest;
import dev.umpire.contest.Contests;
import dev.umpire.contest.Feedback;
import dev.umpire.grading.Access;
import dev.umpire.grading.Placement;
import dev.umpire.grading.attempt.Attempt;
import dev.umpire.grading.attempt.Target;
import dev.umpire.judge.Verdict;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Slugs;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import dev.umpire.scoring.Slot;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Reads submissions, for their authors and for staff. */
@Singleton
public record Submissions(Access access, Admissions admissions, LatenessReader lateness) {
    /** The filters of a list. A null or empty one matches everything. */
    public record Filter(
            @RestQuery @Nullable String problem,
            @RestQuery @Nullable String user,
            @RestQuery @Nullable String contest,
            @RestQuery @Nullable String verdict) {}

    /** A condition of a query. Each format specifier in the text becomes a parameter that is bound to the value. */
    private record Condition(String text, Object value) {}

    /** Keeps a filter by verdict from telling one that {@link Contest#withholds} from the caller. */
    private static final String NOT_OWN_AND_WITHHELD = """
            (s.placement.participantId <> %s or s.placement.byStaff or k.id is null or k.feedback <> NONE
             or s.submittedAt <= k.releasedAt)""";

    public SubmissionView get(Caller caller, long id) {
        return select(caller, List.of(new Condition("s.id = %s", id)), 1).stream()
                .findFirst()
                .orElseThrow(() -> caller.exam() == null
                        ? Access.noSubmission(id)
                        : caller.exam().shut());
    }

    /** Builds the view of a newly stored submission without a query. The sender must not be an instructor. */
    public static SubmissionView viewOfNew(long id, NewSubmission entry, Target target, Judgement judgement) {
        Contest contest = target.contest();
        return new SubmissionRow(
                        id,
                        entry.sent().sender().username(),
                        target.problem().problemId(),
                        target.problem().slug(),
                        entry.kind().part(),
                        entry.kind().attemptId(),
                        entry.kind().language(),
                        entry.placement().slot().contest(),
                        contest == null ? null : contest.slug,
                        contest == null ? null : contest.feedback,
                        contest == null ? null : contest.releasedAt,
                        entry.sent().at(),
                        judgement.verdict,
                        judgement.score,
                        judgement.message,
                        judgement.staffMessage,
                        null,
                        judgement.hintPending,
                        null,
                        false)
                .view(entry.placement().byStaff(), () -> false);
    }

    /** Lists the submissions that the caller may read, newest first. */
    public Page<SubmissionView> list(Caller caller, Filter filter, Paging paging) {
        List<Condition> conditions = new ArrayList<>();
        conditions.add(new Condition("s.id < %s", paging.cursorOr(Long.MAX_VALUE)));
        given(filter.problem())
                .ifPresent(slug -> conditions.add(new Condition("p.slug = %s", Slugs.isValid(slug) ? slug : "")));
        given(filter.user())
                .ifPresent(name -> conditions.add(new Condition(
                        "s.placement.participantId = (select id from Account where lower(username) = lower(%s))",
                        Account.isUsername(name) ? name : "")));
        given(filter.contest())
                .ifPresent(
                        slug -> conditions.add(new Condition("s.placement.contestId = %s", contestId(caller, slug))));
        given(filter.verdict()).ifPresent(name -> {
            conditions.add(new Condition("j.verdict = %s", verdict(name)));
            conditions.add(new Condition(NOT_OWN_AND_WITHHELD, caller.participantId()));
        });
        return Page.of(select(caller, conditions, paging.size() + 1), paging.size(), SubmissionView::id);
    }

    /** Finds a contest. Dropped students can still find their work in it, and owners the work on their problems. */
    private static long contestId(Caller caller, String slug) {
        String own = "placement.contestId = ?1 and placement.participantId = ?2";
        return Transactions.call(() -> Contest.named(slug)
                .filter(contest -> caller.isInstructor()
                        || Attempt.count(own, contest.id, caller.participantId()) > 0
                        || Submission.count(own, contest.id, caller.participantId()) > 0)
                .orElseGet(() -> Contests.known(Optional.of(caller), slug))
                .id);
    }

    /** Computes a submission's lateness. It checks no rights, since the caller already has the view. */
    public Lateness lateness(SubmissionView submission) {
        Lateness none = Lateness.none(submission.score());
        return submission.withheld()
                ? none
                : lateness.of(List.of(submission.id())).getOrDefault(submission.id(), none);
    }

    /** Reads a submission with its contents, and refuses unless the caller may read those here and now. */
    public Submission stored(Caller caller, long id) {
        Submission submission = readable(caller, id);
        access.requireContents(caller, submission.placement);
        return submission;
    }

    /** Reads a submission whose contents will not be shown, and refuses with 404 unless the caller may read it. */
    public Submission readable(Caller caller, long id) {
        return Transactions.call(() -> Submission.<Submission>findByIdOptional(id))
                .filter(submission -> access.mayRead(caller, submission.placement))
                .orElseThrow(() -> Access.noSubmission(id));
    }

    /** Lists a submission's judgements, newest first. */
    public Page<JudgementView> judgements(Caller caller, long id) {
        Submission submission = readable(caller, id);
        Placement placement = submission.placement;
        boolean forStaff = access.isStaff(caller, placement);
        Contest contest = forStaff || placement.contestId() == null
                ? null
                : Transactions.call(() -> Contest.findById(placement.contestId()));
        if (contest != null && contest.withholds(submission.submittedAt)) {
            return new Page<>(List.of(), null);
        }
        Feedback feedback = contest == null ? Feedback.HINTS : contest.feedback;
        String query = """
                select j.verdict, j.score, j.message, r.number, j.isCurrent, j.rejudgeId, j.judgedAt,
                       case when ?2 = true then j.staffMessage end
                from Judgement j join Revision r on r.id = j.revisionId
                where j.submissionId = ?1 order by j.id desc""";
        return new Page<>(
                        Transactions.call(() -> Queries.hql(JudgementView.class, query, id, forStaff)
                                .list()),
                        null)
                .map(judgement -> judgement.under(feedback));
    }

    private List<SubmissionView> select(Caller caller, List<Condition> wanted, int most) {
        List<Condition> conditions = new ArrayList<>(wanted);
        List<Long> staffed = caller.isAdmin() ? List.of() : Transactions.call(() -> Contests.staffedBy(caller));
        if (!caller.isAdmin()) {
            String owned = " or p.id in (select o.problemId from Owner o where o.accountId = %1$s)";
            String inContests =
                    staffed.stream().map(String::valueOf).collect(Collectors.joining(", ", " or k.id in (", ")"));
            conditions.add(new Condition(
                    "(s.placement.participantId = %1$s" + (caller.isInstructor() ? owned : "")
                            + (staffed.isEmpty() ? "" : inContests) + ")",
                    caller.accountId()));
        }
        ExamScope exam = caller.exam();
        if (exam != null) {
            conditions.add(new Condition("s.placement.participantId = %s", caller.participantId()));
            conditions.add(
                    new Condition("array_contains(%s, k.id)", exam.contestIds().toArray(Long[]::new)));
        }
        String where = IntStream.range(0, conditions.size())
                .mapToObj(i -> conditions.get(i).text().formatted("?" + (i + 1)))
                .collect(Collectors.joining(" and ", "where ", " order by s.id desc"));
        Object[] values = conditions.stream().map(Condition::value).toArray();
        List<SubmissionRow> rows =
                Transactions.call(() -> Queries.hql(SubmissionRow.class, SubmissionRow.SELECT + where, values)
                        .setMaxResults(most)
                        .list());
        List<Long> scoredInContests = rows.stream()
                .filter(row -> row.contest() != null
                        && row.score() != null
                        && row.score().signum() > 0)
                .map(SubmissionRow::id)
                .toList();
        Map<Long, Lateness> counted = scoredInContests.isEmpty() ? Map.of() : lateness.of(scoredInContests);
        Map<Long, Boolean> staffOf = new HashMap<>();
        Map<Slot, Boolean> seenIn = new HashMap<>();
        return rows.stream()
                .map(row -> row.view(
                        staffed.contains(row.contestId())
                                || staffOf.computeIfAbsent(row.problemId(), id -> access.isStaff(caller, id)),
                        () -> seenIn.computeIfAbsent(
                                new Slot(row.contestId(), row.problemId()), slot -> seesCounterexamples(caller, row))))
                .map(view -> Optional.ofNullable(counted.get(view.id()))
                        .filter(late -> !view.withheld())
                        .map(view::with)
                        .orElse(view))
                .toList();
    }

    private boolean seesCounterexamples(Caller caller, SubmissionRow row) {
        return admissions
                .obstacleToCounterexamples(caller, row.problemId(), row.contest() == null ? null : row.contestId())
                .isEmpty();
    }

    private static Optional<String> given(@Nullable String parameter) {
        return Optional.ofNullable(parameter).filter(value -> !value.isEmpty());
    }

    private static Verdict verdict(String name) {
        return Arrays.stream(Verdict.values())
                .filter(verdict -> verdict.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> Refusal.invalidField(
                        "verdict",
                        "must be one of " + Arrays.toString(Verdict.values()) + ", not " + Refusal.quote(name) + "."));
    }
}
