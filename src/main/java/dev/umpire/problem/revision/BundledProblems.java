package dev.umpire.problem.revision;

import dev.umpire.judge.PackageCopy;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.cases.Samples;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Environment;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Scratch;
import dev.umpire.platform.Slugs;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.Owner;
import dev.umpire.problem.Problem;
import dev.umpire.problem.ProblemSettings;
import dev.umpire.problem.Toolchains;
import dev.umpire.problem.Visibility;
import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.InvalidPackage;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.archive.PackageFolder;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jboss.logging.Logger;

/** Publishes the installation's own packages, each as a new revision whenever its files have changed. */
@Singleton
public record BundledProblems(
        DataFolder data,
        ContentStore contents,
        RevisionWriter writer,
        EarlierRevisions earlier,
        Toolchains toolchains,
        InstantSource clock,
        Event<RevisionReplacing> replacements,
        Event<RevisionPublished> publications) {
    private static final Logger LOG = Logger.getLogger(BundledProblems.class);

    /** Judging outputs needs none of these files, so an error in one does not stop the package from loading. */
    private static final Pattern ONLY_FOR_CHECKS =
            Pattern.compile("(submissions|solution)/.*|data/(?!sample/)(?!.*(test_group|testdata)\\.yaml$).+/.+");

    /** A package with a mistake is reported and skipped: it must not keep other problems, or its own last revision, offline. */
    void loadAll(@Observes StartupEvent event, Environment environment) throws IOException {
        List<Path> folders;
        try (Stream<Path> entries = Files.list(ProblemSettings.from(environment).folder())) {
            folders = entries.filter(Files::isDirectory)
                    .filter(folder -> !folder.getFileName().toString().startsWith("."))
                    .sorted()
                    .toList();
        }
        for (Path folder : folders) {
            try {
                load(folder);
            } catch (InvalidPackage e) {
                LOG.errorf("The package %s was not loaded:%n%s", folder, e.getMessage());
            } catch (IOException e) {
                LOG.errorf("The package %s could not be read: %s", folder, e);
            }
        }
    }

    /** Stores the package under its folder's name, unless it is the same as when it was last loaded. */
    public void load(Path folder) throws InvalidPackage, IOException {
        String slug = folder.getFileName().toString();
        if (!Slugs.isValid(slug)) {
            throw refusal("The folder's name is the problem's slug. " + Slugs.RULE);
        }
        Findings findings = new Findings();
        PackageFolder source = PackageFolder.open(folder, findings);
        String fingerprint = source.fingerprint();
        if (Transactions.call(() -> isLatest(slug, fingerprint))) {
            return;
        }
        try (Scratch scratch = Scratch.in(data)) {
            ProblemPackage read =
                    withSamples(read(source, scratch.folder().resolve("package"), findings), scratch.folder());
            Path archive = scratch.folder().resolve("package.zip");
            source.pack(archive);
            CaseOrigins origins = earlier.originsFor(slug, read);
            if (!Transactions.call(() -> store(slug, fingerprint, read, archive, origins))) {
                throw refusal("An instructor has uploaded a problem of this slug. Rename the folder.");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("The server is stopping");
        }
        publications.fire(new RevisionPublished(slug));
    }

    /** Only a described package without samples has a program run while it is loaded. */
    private ProblemPackage withSamples(ProblemPackage read, Path scratch)
            throws InvalidPackage, IOException, InterruptedException {
        if (!Samples.areNeededBy(read)) {
            return read;
        }
        try {
            PackagePrograms programs = PackagePrograms.of(read, scratch.resolve("built"), toolchains.forOwnFolder());
            return Samples.addTo(programs, scratch.resolve("samples")).problem();
        } catch (ProblemFault fault) {
            throw new InvalidPackage(fault.program(), "No sample could be made. " + fault.reason());
        }
    }

    private static InvalidPackage refusal(String reason) {
        return new InvalidPackage(List.of(Finding.error(".", reason)));
    }

    private static ProblemPackage read(PackageFolder source, Path copy, Findings findings)
            throws InvalidPackage, IOException {
        PackageCopy.make(source, copy, findings);
        ProblemPackage read = PackageCopy.read(copy, findings);
        List<Finding> errors = findings.errors().stream()
                .filter(error -> read.generatedParts().isEmpty()
                        || !ONLY_FOR_CHECKS.matcher(error.path()).matches())
                .toList();
        if (!errors.isEmpty()) {
            throw new InvalidPackage(errors);
        }
        return read;
    }

    /** Returns false if the slug belongs to an instructor's problem. */
    private boolean store(String slug, String fingerprint, ProblemPackage read, Path archive, CaseOrigins origins)
            throws IOException {
        Problem problem = Problem.lock(slug);
        // Another node may have been quicker.
        if (isLatest(slug, fingerprint)) {
            return true;
        }
        if (Owner.exists(problem.id) && !Revision.anyBundled(problem.id)) {
            return false;
        }
        Revision revision =
                Revision.next(problem, contents.store(Files.newInputStream(archive)), fingerprint, clock.instant());
        revision.bundled = true;
        revision.persist();
        writer.pass(revision, slug, read, read.limits().timing().given(), origins);
        // An upgrade must not push aside what an admin has published in its place.
        if (problem.publishedRevisionId == null || Revision.<Revision>findById(problem.publishedRevisionId).bundled) {
            if (problem.publishedRevisionId == null && revision.isUnderEmbargo(clock.instant())) {
                problem.visibility = Visibility.CONTEST;
            }
            problem.publish(revision, null, clock.instant(), replacements);
            LOG.infof("Published revision %d of %s", revision.number, slug);
        } else {
            LOG.infof("Stored revision %d of %s, and left the uploaded one published", revision.number, slug);
        }
        return true;
    }

    /** Uses SQL, because the first HQL query takes most of a second and would delay the server's start. */
    private static boolean isLatest(String slug, String fingerprint) {
        return Queries.select(String.class, """
                        select r.fingerprint from revisions r join problems p on p.id = r.problem_id
                        where p.slug = ?1 and r.bundled order by r.number desc limit 1""", slug).list().contains(fingerprint);
    }
}
