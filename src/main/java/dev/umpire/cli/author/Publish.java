package dev.umpire.cli.author;

import dev.umpire.cli.Failure;
import dev.umpire.cli.client.Remote;
import dev.umpire.cli.terminal.JsonOption;
import dev.umpire.cli.terminal.Terminal;
import dev.umpire.platform.Environment;
import dev.umpire.problem.Visibility;
import dev.umpire.problem.revision.RevisionView;
import dev.umpire.problem.revision.Revisions;
import dev.umpire.problemformat.Finding;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Publishes a revision. */
@Command(
        name = "publish",
        description = "Publishes a revision that has passed its check. To go back, publish an older one.")
public final class Publish implements Callable<Integer> {
    /** The option that {@code push} shares. */
    static final class Audience {
        @Option(
                names = "--visibility",
                paramLabel = "public|contest",
                description =
                        "Who sees the problem: contest hides it. By default as before; at first public, unless a coming contest lists it.")
        @Nullable
        Visibility visibility;
    }

    @Parameters(index = "0", paramLabel = "SLUG", description = "The problem.")
    String slug = "";

    @Parameters(index = "1", paramLabel = "REVISION", description = "The revision's number.")
    int revision;

    @Mixin
    Audience audience = new Audience();

    @Mixin
    JsonOption format = new JsonOption();

    @Override
    public Integer call() throws InterruptedException {
        Remote server = Remote.signedIn(Environment.system());
        noteWarnings(
                server.get("problems/" + Failure.requireSlug(slug) + "/revisions/" + revision, RevisionView.class));
        RevisionView published = publish(server, slug, revision, audience);
        format.print(published, () -> announce(server, published));
        return ExitCode.OK;
    }

    /** Prints the revision's warnings. Some are about publishing, and leave the report afterwards. */
    static void noteWarnings(RevisionView revision) {
        revision.report().stream()
                .filter(finding -> finding.level() == Finding.Level.WARNING)
                .forEach(finding -> Terminal.note("warning: " + finding));
    }

    static RevisionView publish(Remote server, String slug, int revision, Audience audience) {
        Visibility wanted = audience.visibility;
        return server.post(
                "problems/" + slug + "/revisions/" + revision + "/publish",
                new Revisions.Publication(wanted == null ? null : wanted.label()),
                RevisionView.class);
    }

    static void announce(Remote server, RevisionView published) {
        Terminal.say("Published revision " + published.revision() + " of " + published.problem()
                + (published.visibility() == Visibility.PUBLIC
                        ? " at " + server.url() + "/problems/" + published.problem()
                        : ", hidden from students."));
    }
}
