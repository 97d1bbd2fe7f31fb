package dev.umpire.problem.revision;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.compare.ComparisonRules;
import dev.umpire.judge.OfferedLanguages;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.storage.Content;
import dev.umpire.problem.Outline;
import dev.umpire.problem.PartOutline;
import dev.umpire.problem.Problem;
import dev.umpire.problem.pool.PoolId;
import dev.umpire.problemformat.Difficulty;
import dev.umpire.problemformat.Mode;
import dev.umpire.problemformat.statement.Sample;
import dev.umpire.problemformat.yaml.Classification;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Basic;
import jakarta.persistence.CollectionTable;
import jakarta.persistence.Column;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Embeddable;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.FetchType;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.OrderColumn;
import jakarta.persistence.Table;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hibernate.annotations.EmbeddedColumnNaming;
import org.jspecify.annotations.Nullable;

/** One package of a problem, with its check's report. Once the check has ended it never changes. */
@Entity
@Table(name = "revisions")
public class Revision extends PanacheEntityBase {
    @Embeddable
    public static class PartRow {
        String name;
        BigDecimal points;

        @Enumerated(EnumType.STRING)
        PartOutline.Inputs inputs;

        /** Null when an attempt has no time limit. */
        @Nullable
        Long windowSeconds;

        int tries;

        @Column(columnDefinition = "text[]")
        String[] validatorFlags;

        /** Null when no earlier revision made the same cases. */
        @Nullable
        Long casesOriginId;

        /** A hash of the generator's command or the fixed input. Null for a test group, and where 0.1.0 stored it. */
        @Nullable
        String source;
    }

    @Embeddable
    public static class SampleRow {
        String input;
        String answer;

        /** Null unless the sample is a dialogue. */
        @Nullable
        String interaction;
    }

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    public long problemId;

    /** Counts from 1 within the problem. */
    public int number;

    /** Whether it came from the installation's own folder, and so may run without a sandbox. */
    public boolean bundled;

    /** Null for a bundled one. */
    public @Nullable Long uploaderId;

    public String fingerprint;

    @Embedded
    @EmbeddedColumnNaming("archive_%s")
    public Content archive;

    public Instant createdAt;

    @Enumerated(EnumType.STRING)
    public CheckStatus status = CheckStatus.CHECKING;

    /** How often a worker has begun its check. */
    int checkStarts;

    /** Null unless its check is under way. */
    @Nullable
    String progress;

    /** A {@link StoredReport}; null until it has been checked. */
    @Nullable
    String report;

    /** A {@code SimpleProblem} as JSON; null unless the package was made from one. It holds images, so it is read on demand. */
    @Basic(fetch = FetchType.LAZY)
    public @Nullable String form;

    // The rest is empty unless it has passed.
    public String title = "";
    public String statement = "";
    public long outputLimit;
    public long codeLimit;
    public boolean ownValidator;
    String editorial = "";

    @Column(columnDefinition = "text[]")
    String[] tags = {};

    /** Null when the package gives none. */
    @Enumerated(EnumType.STRING)
    @Nullable
    Difficulty difficulty;

    /** Null when it has none. */
    @Nullable
    Instant embargoUntil;

    /** Null in a revision stored before this limit was recorded. */
    @Nullable
    Long memoryLimit;

    /** Empty when every language is allowed. */
    @Column(columnDefinition = "text[]")
    String[] languages = {};

    /** False until {@link #languages} takes account of the package's drivers. See {@link DriverReview}. */
    boolean driversRead;

    /** Whether it has drills. Also true for a revision stored before this was recorded. */
    boolean drills;

    /** How many drills it hands out, and judges programs on. Null if it has none, or was stored before programs met drills. */
    @Nullable
    Integer heldDrills;

    /** Null when no earlier revision made the same drills. */
    @Nullable
    Long drillsOriginId;

    @Column(columnDefinition = "text[]")
    String[] modes = {};

    /** Null when it is neither given nor has been derived. */
    @Nullable
    Long timeLimitMillis;

    @ElementCollection
    @CollectionTable(name = "parts", joinColumns = @JoinColumn(name = "revision_id"))
    @OrderColumn(name = "position")
    List<PartRow> parts = new ArrayList<>();

    @ElementCollection
    @CollectionTable(name = "samples", joinColumns = @JoinColumn(name = "revision_id"))
    @OrderColumn(name = "position")
    List<SampleRow> samples = new ArrayList<>();

    /** The next revision of a problem that is locked; not yet stored. */
    public static Revision next(Problem problem, Content archive, String fingerprint, Instant now) {
        Revision revision = new Revision();
        revision.problemId = problem.id;
        revision.number = problem.nextRevisionNumber();
        revision.archive = archive;
        revision.fingerprint = fingerprint;
        revision.createdAt = now;
        return revision;
    }

    public static Revision of(Problem problem, int number) {
        return numbered(problem, number).orElseThrow(() -> absent(problem.slug, number));
    }

    static Optional<Revision> numbered(Problem problem, int number) {
        return find("problemId = ?1 and number = ?2", problem.id, number).firstResultOptional();
    }

    static Refusal absent(String slug, int number) {
        return Refusal.notFound(slug + " has no revision " + number + ".");
    }

    /** The {@link #form} of a revision that was read in another transaction. */
    static @Nullable String formOf(long id) {
        return Queries.select(String.class, "select form from revisions where id = ?1", id)
                .uniqueResult();
    }

    /** The form from which this very zip was made for the problem, or null. */
    public static @Nullable String formOf(Problem problem, String fingerprint) {
        return Queries.select(
                        String.class,
                        "select form from revisions where problem_id = ?1 and fingerprint = ?2 and form is not null limit 1",
                        problem.id,
                        fingerprint)
                .uniqueResult();
    }

    public static boolean isDeleted(long id) {
        return !Transactions.call(() -> Queries.exists("select from revisions where id = ?1", id));
    }

    public static boolean anyBundled(long problemId) {
        return count("problemId = ?1 and bundled", problemId) > 0;
    }

    public boolean isUnderEmbargo(Instant now) {
        return embargoUntil != null && now.isBefore(embargoUntil);
    }

    public void requirePassed(String slug) {
        if (status != CheckStatus.PASSED) {
            throw Refusal.wrongState("Revision " + number + " of " + slug
                    + (status == CheckStatus.CHECKING
                            ? " is still being checked. Try again when it has passed."
                            : " failed its check. Mend what its report lists, and upload it again."));
        }
    }

    /** Describes the parts and their points, as in "small (30), large (70)". */
    public String partsInWords() {
        return parts.stream()
                .map(part -> part.name + " (" + part.points.stripTrailingZeros().toPlainString() + ")")
                .collect(Collectors.joining(", "));
    }

    public Outline outline(String slug, List<Outline.FileName> files) {
        return new Outline(
                id,
                problemId,
                slug,
                number,
                title,
                statement,
                editorial,
                new Classification(List.of(tags), difficulty),
                Stream.of(modes).map(Mode::valueOf).toList(),
                parts.stream().map(this::outline).toList(),
                samples.stream()
                        .map(row -> new Sample(row.input, row.answer, row.interaction))
                        .toList(),
                files,
                timeLimitMillis == null ? null : Duration.ofMillis(timeLimitMillis),
                outputLimit,
                codeLimit,
                memoryLimit,
                has(Mode.SOURCE) ? OfferedLanguages.among(List.of(languages)) : List.of(),
                drills && has(Mode.OUTPUT));
    }

    private PartOutline outline(PartRow row) {
        return new PartOutline(
                new PoolId(id, row.name),
                row.points,
                row.inputs,
                row.windowSeconds == null ? null : Duration.ofSeconds(row.windowSeconds),
                has(Mode.PLAY) ? 1 : row.tries,
                ownValidator ? null : ComparisonRules.parse(List.of(row.validatorFlags)),
                requireNonNullElse(row.casesOriginId, id));
    }

    /** Empty for a revision whose programs are not judged on drills. */
    @Transactional(TxType.MANDATORY)
    public static Optional<Integer> heldDrillsOf(long revisionId) {
        return Queries.select(
                        Integer.class,
                        "select held_drills from revisions where id = ?1 and held_drills is not null",
                        revisionId)
                .uniqueResultOptional();
    }

    /** The id of the first revision that made the same drills. */
    public long drillsOrigin() {
        return requireNonNullElse(drillsOriginId, id);
    }

    public boolean hasCasesOf(PartOutline other) {
        return parts.stream().map(this::outline).anyMatch(other::hasCasesOf);
    }

    private boolean has(Mode mode) {
        return List.of(modes).contains(mode.name());
    }
}
