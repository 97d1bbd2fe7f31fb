package dev.umpire.cli.author;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.cli.Failure;
import dev.umpire.cli.TemporaryFolder;
import dev.umpire.cli.client.Remote;
import dev.umpire.cli.client.Request;
import dev.umpire.cli.terminal.JsonOption;
import dev.umpire.cli.terminal.Terminal;
import dev.umpire.platform.Environment;
import dev.umpire.problem.revision.CheckStatus;
import dev.umpire.problem.revision.RevisionView;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.InvalidPackage;
import dev.umpire.problemformat.archive.PackageFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Uploads a package and follows its check. */
@Command(
        name = "push",
        description = {
            "Uploads a package as its problem's next revision, and follows the check.",
            "Exits with 0 when it passes, and with 1 when it does not."
        })
public final class Push implements Callable<Integer> {
    @Parameters(paramLabel = "DIR_OR_ZIP", description = "The package.")
    Path source = Path.of("");

    @Option(
            names = "--slug",
            paramLabel = "SLUG",
            description =
                    "The problem; by default the name of the folder or zip, or the problem that it was downloaded from.")
    @Nullable
    String chosenSlug;

    @Option(names = "--publish", description = "Publish it if it passes.")
    boolean publish;

    @Mixin
    Publish.Audience audience = new Publish.Audience();

    @Mixin
    JsonOption format = new JsonOption();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Check.requirePackage(source);
        if (audience.visibility != null && !publish) {
            throw Failure.usage("--visibility goes with --publish.");
        }
        String name = String.valueOf(source.toAbsolutePath().normalize().getFileName())
                .replaceFirst("\\.(zip|kpp)$", "");
        Optional<String> origin = chosenSlug == null && DownloadedPackage.mayBeCalled(name)
                ? DownloadedPackage.slugOf(Remote.signedIn(Environment.system()), name, source)
                : Optional.empty();
        origin.ifPresent(own -> Terminal.note(
                name + " came from " + own + ", and becomes its next revision. For a new problem, give --slug."));
        String slug =
                Failure.requireSlug(origin.orElse(requireNonNullElse(chosenSlug, name)), " Give one with --slug.");
        Remote server = Remote.signedIn(Environment.system());
        Findings leftOut = new Findings();
        Path zip = Files.isDirectory(source) ? pack(leftOut) : source;
        RevisionView checked = upload(server, slug, zip);
        if (format.json) {
            leftOut.all().forEach(finding -> Terminal.note(finding.level().label() + ": " + finding));
            if (publish) {
                Publish.noteWarnings(checked);
            }
        } else {
            checked.report().forEach(leftOut::add);
            ReportText.print(leftOut.all(), checked.solutions());
            Terminal.say("Revision " + checked.revision() + " of " + slug + ": " + ReportText.summary(leftOut.all()));
        }
        boolean passed = checked.status() == CheckStatus.PASSED;
        if (passed && publish) {
            RevisionView published = Publish.publish(server, slug, checked.revision(), audience);
            format.print(published, () -> Publish.announce(server, published));
        } else {
            format.print(checked, () -> {
                if (passed) {
                    Terminal.say("To publish it: umpire publish " + slug + " " + checked.revision());
                }
            });
        }
        return passed ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private Path pack(Findings leftOut) throws IOException {
        try {
            PackageFolder folder = PackageFolder.open(source, leftOut);
            if (!leftOut.errors().isEmpty()) {
                throw new InvalidPackage(leftOut.errors());
            }
            // A mistyped path must not upload somebody's whole home folder.
            if (!folder.isMarked()) {
                throw Failure.refused(
                        source + " has no problem.yaml, so nothing was sent. Name the package's own folder.");
            }
            Path zip = TemporaryFolder.create().resolve("package.zip");
            folder.pack(zip);
            return zip;
        } catch (InvalidPackage e) {
            throw Failure.refused("Nothing was sent.\n" + e.getMessage());
        }
    }

    private static RevisionView upload(Remote server, String slug, Path zip) throws InterruptedException {
        try (Terminal terminal = new Terminal()) {
            terminal.show("Uploading");
            int revision = server.sendOnce(Request.upload("PUT", "problems/" + slug, zip), RevisionView.class)
                    .revision();
            return server.pollUntil("problems/" + slug + "/revisions/" + revision, RevisionView.class, view -> {
                Optional.ofNullable(view.progress()).ifPresent(terminal::show);
                return view.status() != CheckStatus.CHECKING;
            });
        }
    }
}
