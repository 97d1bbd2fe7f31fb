package dev.umpire.problem.revision;

import dev.umpire.judge.OfferedLanguages;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.PartOutline;
import dev.umpire.problem.pool.CasePool;
import dev.umpire.problem.pool.PoolId;
import dev.umpire.problemformat.DrillRules;
import dev.umpire.problemformat.Generator;
import dev.umpire.problemformat.Mode;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.statement.Presentation;
import dev.umpire.problemformat.statement.PublicFile;
import dev.umpire.problemformat.statement.Sample;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.io.IOException;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.time.Duration;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Copies out of a package what pages and verdicts need, so that they never unpack it. */
@Singleton
@Transactional(TxType.MANDATORY)
final class RevisionWriter {
    private final ContentStore contents;
    private final CasePool pools;

    RevisionWriter(ContentStore contents, CasePool pools) {
        this.contents = contents;
        this.pools = pools;
    }

    /** Completes a stored revision as one that may be published. */
    void pass(Revision revision, String slug, ProblemPackage read, @Nullable Duration timeLimit, CaseOrigins origins)
            throws IOException {
        Presentation shown = read.presentation();
        revision.status = CheckStatus.PASSED;
        revision.title = shown.title().isEmpty() ? slug : shown.title();
        revision.statement = shown.statement();
        revision.editorial = read.editorial().text();
        revision.tags = read.classification().tags().toArray(String[]::new);
        revision.difficulty = read.classification().difficulty();
        revision.embargoUntil = shown.embargoUntil();
        revision.modes = read.modes().stream().map(Mode::name).toArray(String[]::new);
        revision.timeLimitMillis = timeLimit == null || read.type().submitAnswer() ? null : timeLimit.toMillis();
        revision.outputLimit = read.limits().outputBytes();
        revision.codeLimit = read.limits().codeBytes();
        revision.memoryLimit = read.limits().memoryBytes();
        revision.languages = OfferedLanguages.codesOf(read).toArray(String[]::new);
        revision.driversRead = true;
        DrillRules drills = read.umpire().drills();
        revision.drills = drills != null;
        revision.heldDrills = drills == null ? null : drills.most();
        revision.drillsOriginId = origins.drills();
        revision.ownValidator = !read.validators().output().isEmpty();
        shown.samples().forEach(sample -> revision.samples.add(row(sample)));
        for (Part part : read.parts()) {
            Revision.PartRow row = row(part);
            row.casesOriginId = origins.parts().get(part.name());
            revision.parts.add(row);
            if (part.inputs() instanceof Part.Fixed fixed) {
                pools.addOriginal(new PoolId(revision.id, part.name()), fixed.testCase());
            }
        }
        for (PublicFile file : Stream.concat(shown.files().stream(), read.editorial().files().stream())
                .toList()) {
            StoredFile stored = new StoredFile();
            stored.revisionId = revision.id;
            stored.kind = file.kind();
            stored.name = file.name();
            stored.mediaType = file.mediaType();
            stored.content = contents.store(Files.newInputStream(read.root().resolve(file.path())));
            // Otherwise the session would hold all of a package's files in memory.
            stored.persistAndFlush();
            Panache.getSession().detach(stored);
        }
    }

    private static @Nullable String sourceOf(Part part) throws IOException {
        if (part.inputs() instanceof Part.Fixed fixed) {
            return new DigestUtils("SHA-256").digestAsHex(fixed.testCase().input());
        }
        return part.generator()
                .map(generator -> generator instanceof Generator.Command command
                        ? command.path() + " " + String.join(" ", command.arguments())
                        : ((Generator.Described) generator).description().text())
                .map(DigestUtils::sha256Hex)
                .orElse(null);
    }

    private static Revision.PartRow row(Part part) throws IOException {
        Revision.PartRow row = new Revision.PartRow();
        Duration window = part.window();
        row.name = part.name();
        // Rounded as in the database, so that an outline made in this transaction compares equal to a later one.
        row.points = part.points().setScale(2, RoundingMode.HALF_UP);
        row.inputs = PartOutline.Inputs.of(part);
        row.windowSeconds = window == null ? null : window.toSeconds();
        row.tries = part.tries();
        row.source = sourceOf(part);
        row.validatorFlags = part.arguments().output().toArray(String[]::new);
        return row;
    }

    private static Revision.SampleRow row(Sample sample) {
        Revision.SampleRow row = new Revision.SampleRow();
        row.input = sample.input();
        row.answer = sample.answer();
        row.interaction = sample.interaction();
        return row;
    }
}
