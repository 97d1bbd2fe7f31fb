package dev.umpire.cli;

import dev.umpire.platform.Environment;
import dev.umpire.problem.RevisionView;
import dev.umpire.problem.Revisions;
import dev.umpire.problem.Visibility;
import java.io.IOException;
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
final class Publish implements Callable<Integer> {
    /** The option that {@code push} shares. */
    static final class Audience {
        @Option(
                names = "--visibility",
                paramLabel = "public|contest",
                description = "Who sees the problem: contest hides it. By default as before, or public.")
        @Nullable
        Visibility visibility;
    }

    @Parameters(index = "0", paramLabel = "SLUG", description = "The problem.")
    String slug = "";

    @Parameters(index = "1", paramLabel = "REVISION", description = "The revision's number.")
    int revision;

    @Mixin
    Audience audience = new Audience();

    @Override
    public Integer call() throws IOException, InterruptedException {
        publish(Remote.signedIn(Environment.system()), New.requireSlug(slug, ""), revision, audience);
        return ExitCode.OK;
    }

    static void publish(Remote server, String slug, int revision, Audience audience)
            throws IOException, InterruptedException {
        Visibility wanted = audience.visibility;
        RevisionView published = server.post(
                "problems/" + slug + "/revisions/" + revision + "/publish",
                new Revisions.Publication(wanted == null ? null : wanted.label()),
                RevisionView.class);
        System.out.println("Published revision " + revision + " of " + slug
                + (published.visibility() == Visibility.PUBLIC
                        ? " at " + server.url() + "/problems/" + slug
                        : ", hidden from students."));
    }
}
