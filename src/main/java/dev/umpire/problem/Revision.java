package dev.umpire.problem;

import dev.umpire.compare.ComparisonRules;
import dev.umpire.platform.storage.Content;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.Sample;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.CollectionTable;
import jakarta.persistence.Column;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Embeddable;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.OrderColumn;
import jakarta.persistence.Table;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.hibernate.annotations.EmbeddedColumnNaming;
import org.jspecify.annotations.Nullable;

/** One package of a problem. Never changed. */
@Entity
@Table(name = "revisions")
public class Revision extends PanacheEntityBase {
    @Embeddable
    public static class PartRow {
        String name;
        BigDecimal points;

        /** Null when an attempt has no time limit. */
        @Nullable
        Long windowSeconds;

        int tries;

        @Column(columnDefinition = "text[]")
        String[] validatorFlags;
    }

    @Embeddable
    public static class SampleRow {
        String input;
        String answer;
    }

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    public long problemId;

    /** Counts from 1 within the problem. */
    public int number;

    /** Whether it came from the installation's own folder, and so may run without a sandbox. */
    public boolean bundled;

    public String fingerprint;

    @Embedded
    @EmbeddedColumnNaming("archive_%s")
    public Content archive;

    public String title;
    public String statement;
    public long outputLimit;
    public long codeLimit;
    public boolean ownValidator;
    public Instant createdAt;

    @ElementCollection
    @CollectionTable(name = "parts", joinColumns = @JoinColumn(name = "revision_id"))
    @OrderColumn(name = "position")
    List<PartRow> parts = new ArrayList<>();

    @ElementCollection
    @CollectionTable(name = "samples", joinColumns = @JoinColumn(name = "revision_id"))
    @OrderColumn(name = "position")
    List<SampleRow> samples = new ArrayList<>();

    /** Copies out of the package what an {@link Outline} needs. */
    void describe(ProblemPackage read) {
        title = read.title();
        statement = read.statement();
        outputLimit = read.limits().outputBytes();
        codeLimit = read.limits().codeBytes();
        ownValidator = read.outputValidator() != null;
        for (Part part : read.parts()) {
            PartRow row = new PartRow();
            Duration window = part.window();
            row.name = part.name();
            row.points = part.points();
            row.windowSeconds = window == null ? null : window.toSeconds();
            row.tries = part.tries();
            row.validatorFlags = part.validatorArguments().output().toArray(String[]::new);
            parts.add(row);
        }
        for (Sample sample : read.samples()) {
            SampleRow row = new SampleRow();
            row.input = sample.input();
            row.answer = sample.answer();
            samples.add(row);
        }
    }

    Outline outline(String slug) {
        return new Outline(
                id,
                problemId,
                slug,
                number,
                title,
                statement,
                parts.stream().map(this::outline).toList(),
                samples.stream().map(row -> new Sample(row.input, row.answer)).toList(),
                outputLimit,
                codeLimit);
    }

    private PartOutline outline(PartRow row) {
        return new PartOutline(
                new PoolId(id, row.name),
                row.points,
                row.windowSeconds == null ? null : Duration.ofSeconds(row.windowSeconds),
                row.tries,
                ownValidator ? null : ComparisonRules.parse(List.of(row.validatorFlags)));
    }
}
