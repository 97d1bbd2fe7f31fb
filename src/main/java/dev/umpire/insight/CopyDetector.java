package dev.umpire.insight;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.grading.submission.Submission;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.OutputJudge;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.mistake.WrongOutput;
import dev.umpire.platform.Queries;
import dev.umpire.platform.storage.Content;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.Outline;
import dev.umpire.problem.PartOutline;
import dev.umpire.problem.pool.Case;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the wrong outputs that answer a classmate's input, because they equal that input's answer or an output that was
 * accepted for it. Candidates are matched by {@link TextPrefix}, and only then compared in full.
 */
@Singleton
record CopyDetector(ContentStore contents) {
    /** The suspected copies. A part is not watched, and has no flags, if its answers could be equal by chance. */
    record Findings(boolean watched, List<ClassView.Flag> flags) {}

    /** A case. The attempt, username and time are null for a case in the pool. */
    @SuppressWarnings("ArrayRecordComponent") // They are never compared.
    record Given(
            long caseId,
            byte[] head,
            @Nullable Long attempt,
            @Nullable String username,
            @Nullable Instant openedAt) {}

    @SuppressWarnings("ArrayRecordComponent")
    record Sent(long id, long attempt, Instant at, String verdict, byte[] head) {}

    /** A right output for an attempt's input. Its content is loaded on demand. */
    private record Answer(Given given, Supplier<Content> whole) {}

    /**
     * A match must be as unlikely as guessing eight digits, since a class of 600 has about a million pairs to compare.
     */
    private static final double LEAST_BITS = 26;

    private static final Findings UNWATCHED = new Findings(false, List.of());

    Findings find(Cohort cohort, Outline problem, PartOutline part) {
        if (!problem.takesOutputs() || part.inputs() != PartOutline.Inputs.GENERATED) {
            return UNWATCHED;
        }
        List<Given> cases = cases(cohort, part);
        List<TextPrefix> prefixes =
                cases.stream().map(given -> TextPrefix.of(given.head())).toList();
        if (!areDistinctive(prefixes)) {
            return UNWATCHED;
        }
        Map<Long, Given> attempts = new HashMap<>();
        Map<TextPrefix, Answer> answers = new HashMap<>();
        for (int i = 0; i < cases.size(); i++) {
            Given given = cases.get(i);
            if (given.attempt() != null) {
                attempts.put(given.attempt(), given);
                answers.put(prefixes.get(i), new Answer(given, () -> Case.<Case>findById(given.caseId()).answer));
            }
        }
        // An attempt may have been opened since the cases were read.
        List<Sent> sent = sent(cohort, part).stream()
                .filter(one -> attempts.containsKey(one.attempt()))
                .toList();
        sent.stream()
                .filter(one -> one.verdict().equals(Verdict.AC.name()))
                .forEach(right -> answers.putIfAbsent(
                        TextPrefix.of(right.head()),
                        new Answer(requireNonNull(attempts.get(right.attempt())), () -> contentOf(right))));
        List<ClassView.Flag> flags = new ArrayList<>();
        for (Sent one : sent) {
            Given own = requireNonNull(attempts.get(one.attempt()));
            Answer answer = one.verdict().equals(Verdict.WA.name()) ? answers.get(TextPrefix.of(one.head())) : null;
            if (answer != null && isCopy(one, own, answer, part)) {
                flags.add(flag(one, own, answer.given(), sent));
            }
        }
        return new Findings(true, flags);
    }

    /** Tells whether all answers differ, and at least half of the neighbouring pairs differ widely. */
    private static boolean areDistinctive(List<TextPrefix> answers) {
        long close = IntStream.range(1, answers.size())
                .filter(i -> answers.get(i).bitsFrom(answers.get(i - 1)) < LEAST_BITS)
                .count();
        return new HashSet<>(answers).size() == answers.size() && 2 * close <= Math.max(0, answers.size() - 1);
    }

    private boolean isCopy(Sent wrong, Given own, Answer answer, PartOutline part) {
        Given other = answer.given();
        Bytes output = () -> contents.open(contentOf(wrong));
        Bytes theirs = () -> contents.open(answer.whole().get());
        try {
            return !Objects.equals(own.username(), other.username())
                    && !requireNonNull(other.openedAt()).isAfter(wrong.at())
                    && TextPrefix.of(wrong.head()).bitsFrom(TextPrefix.of(own.head())) >= LEAST_BITS
                    && OutputJudge.compare(
                                            theirs.decoded(),
                                            output,
                                            requireNonNullElse(part.rules(), WrongOutput.PLAIN))
                                    .verdict()
                            == Verdict.AC;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Content contentOf(Sent sent) {
        return Submission.<Submission>findById(sent.id()).content;
    }

    private static ClassView.Flag flag(Sent wrong, Given own, Given other, List<Sent> all) {
        long otherAttempt = requireNonNull(other.attempt());
        // An accepted submission is always its attempt's last.
        Long last = all.stream()
                .filter(one -> one.attempt() == otherAttempt)
                .map(Sent::id)
                .max(Comparator.naturalOrder())
                .orElse(null);
        return new ClassView.Flag(
                wrong.id(),
                requireNonNull(own.username()),
                wrong.attempt(),
                wrong.at(),
                requireNonNull(other.username()),
                otherAttempt,
                requireNonNull(other.openedAt()),
                last);
    }

    /** Reads the cohort's cases, and also the pool's as a larger sample of how much the answers differ. */
    private static List<Given> cases(Cohort cohort, PartOutline part) {
        return Queries.select(
                        Given.class,
                        """
                        select c.id, %1$s as head, a.id as attempt, u.username, a.opened_at
                        from attempts a join accounts u on u.id = a.participant_id join cases c on c.id = a.case_id
                        where %2$s and a.part = ?1
                        union all
                        select c.id, %1$s, null, null, null from cases c where c.pooled and c.revision_id = ?2 and c.part = ?1
                        order by 1""".formatted(TextPrefix.sql("c.answer"), cohort.condition()),
                        part.name(),
                        part.pool().revisionId())
                .list();
    }

    private static List<Sent> sent(Cohort cohort, PartOutline part) {
        return Queries.select(Sent.class, """
                        select s.id, a.id as attempt, s.submitted_at, j.verdict, %s as head
                        from attempts a join accounts u on u.id = a.participant_id join submissions s on s.attempt_id = a.id
                        join judgements j on j.submission_id = s.id and j.is_current
                        where %s and a.part = ?1 order by s.id desc""".formatted(TextPrefix.sql("s.content"), cohort.condition()), part.name())
                .list();
    }
}
