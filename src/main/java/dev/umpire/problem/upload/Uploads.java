package dev.umpire.problem.upload;

import dev.umpire.account.Caller;
import dev.umpire.judge.Bytes;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.RateLimit;
import dev.umpire.platform.RateLimits;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Scratch;
import dev.umpire.platform.Slugs;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.platform.storage.Content;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.Owner;
import dev.umpire.problem.Owners;
import dev.umpire.problem.Problem;
import dev.umpire.problem.form.SimplePackage;
import dev.umpire.problem.form.SimpleProblem;
import dev.umpire.problem.revision.CheckRevisionJob;
import dev.umpire.problem.revision.FailedUploads;
import dev.umpire.problem.revision.Revision;
import dev.umpire.problem.revision.RevisionView;
import dev.umpire.problem.revision.Revisions;
import dev.umpire.problem.worker.Workers;
import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.InvalidPackage;
import dev.umpire.problemformat.archive.PackageZip;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes a zipped package as a problem's next revision, and queues its check. */
@Singleton
public final class Uploads {
    private final Owners owners;
    private final Revisions revisions;
    private final FailedUploads failures;
    private final Workers workers;
    private final ContentStore contents;
    private final Jobs jobs;
    private final CheckRevisionJob check;
    private final DataFolder data;
    private final InstantSource clock;
    private final RateLimit uploads;

    Uploads(
            Owners owners,
            Revisions revisions,
            FailedUploads failures,
            Workers workers,
            ContentStore contents,
            Jobs jobs,
            CheckRevisionJob check,
            DataFolder data,
            InstantSource clock,
            RateLimits limits) {
        this.owners = owners;
        this.revisions = revisions;
        this.failures = failures;
        this.workers = workers;
        this.contents = contents;
        this.jobs = jobs;
        this.check = check;
        this.data = data;
        this.clock = clock;
        this.uploads = limits.create("uploads from this account", 100, Duration.ofSeconds(10));
    }

    /** Refuses what can be refused before the body is read. */
    public void admit(Caller caller, String slug) {
        caller.requireInstructor("upload a problem");
        Slugs.require(slug);
        // A first upload that fails just now takes its owners with it, and must not look like somebody else's.
        Transactions.run(() -> Problem.named(slug)
                .filter(problem -> Problem.retain(problem.id))
                .ifPresent(problem -> owners.requireOwner(caller, problem)));
        admit(caller);
    }

    /** Refuses early, before the body is read, an upload whose slug is in its body. */
    public void admit(Caller caller) {
        caller.requireInstructor("upload a problem");
        Optional<String> defect = workers.sandboxDefect();
        if (defect.isPresent()) {
            throw Refusal.unavailable(
                    "This server cannot run uploaded programs, so tell its admin. " + defect.get(),
                    Duration.ofSeconds(60));
        }
        uploads.take(caller.username());
    }

    /** Refuses with 409 a slug that is taken, for somebody who means to begin a problem. */
    public void requireUnused(String slug) {
        if (Transactions.call(() -> Problem.named(slug)).isPresent()) {
            throw Refusal.wrongState(
                    "There is a problem " + slug + " already. Choose another slug, or edit that one if it is yours.");
        }
    }

    /** Call {@link #admit} first. Whoever uploads a new slug owns it. */
    public RevisionView add(Caller caller, String slug, Bytes zip) throws IOException {
        return add(caller, slug, zip, null);
    }

    /** Makes a package, and goes on as with an upload. Call {@link #admit} first. */
    public RevisionView add(Caller caller, String slug, SimpleProblem form) throws IOException {
        byte[] zip = SimplePackage.zip(slug, form);
        return add(caller, slug, Bytes.of(zip), form.write());
    }

    /** Stores a revision's package again as the next revision, to be read and checked by today's rules. */
    public RevisionView recheck(Caller caller, String slug, int number) throws IOException {
        Content archive = revisions.archive(caller, slug, number);
        Optional<SimpleProblem> form = revisions.form(caller, slug, number);
        admit(caller, slug);
        return form.isPresent() ? add(caller, slug, form.get()) : add(caller, slug, () -> contents.open(archive));
    }

    private RevisionView add(Caller caller, String slug, Bytes zip, @Nullable String form) throws IOException {
        try (Scratch scratch = Scratch.in(data)) {
            Path file = zip.saveAs(scratch.folder().resolve("package.zip"));
            requireSafeZip(file);
            String fingerprint = Bytes.of(file).digest();
            RevisionView added = Transactions.call(
                    () -> store(caller, slug, contents.store(Files.newInputStream(file)), fingerprint, form));
            jobs.wake();
            return added;
        }
    }

    private static void requireSafeZip(Path file) throws IOException {
        try {
            PackageZip.open(file, new Findings()).close();
        } catch (InvalidPackage e) {
            Finding cause = e.findings().get(0);
            throw Refusal.invalid((cause.path().equals(".") ? "" : Refusal.quote(cause.path()) + ": ") + cause.message()
                    + " Nothing was stored.");
        }
    }

    private RevisionView store(Caller caller, String slug, Content archive, String fingerprint, @Nullable String form) {
        Problem problem = Problem.lock(Slugs.require(slug));
        Revision revision = Revision.next(problem, archive, fingerprint, clock.instant());
        if (revision.number == 1) {
            Owner.add(problem.id, caller.accountId());
        }
        // Somebody else may have taken the slug while the body was on its way.
        owners.requireOwner(caller, problem);
        revision.uploaderId = caller.accountId();
        // A download that comes back unchanged can still be edited in its form.
        revision.form = form == null ? Revision.formOf(problem, fingerprint) : form;
        failures.forget(caller.accountId(), slug);
        revision.persist();
        jobs.add(check, Long.toString(revision.id));
        return RevisionView.of(problem, revision);
    }
}
