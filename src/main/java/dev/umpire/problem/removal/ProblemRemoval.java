package dev.umpire.problem.removal;

import dev.umpire.account.Caller;
import dev.umpire.platform.Environment;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Api;
import dev.umpire.problem.Owners;
import dev.umpire.problem.Problem;
import dev.umpire.problem.ProblemSettings;
import dev.umpire.problem.revision.Revision;
import jakarta.inject.Singleton;
import java.nio.file.Files;
import java.util.Optional;

/** How owners take a problem out of use. */
@Singleton
public record ProblemRemoval(Owners owners, ProblemEraser eraser, Environment environment) {
    /** Why the problem cannot be deleted just now. Empty if it can. */
    public Optional<String> objection(Caller caller, String slug) {
        Problem problem = owners.toRead(caller, slug);
        return Transactions.call(() -> ofFolder(problem).or(() -> eraser.objection(problem.id)));
    }

    /** Refuses with 409 if there is an {@link #objection}. */
    public void delete(Caller caller, String slug) {
        Transactions.run(() -> {
            Problem problem = owners.toChange(caller, slug);
            Optional<String> objection = ofFolder(problem).or(() -> eraser.eraseUnlessUsed(problem.id));
            if (objection.isPresent()) {
                throw Refusal.wrongState(slug + " cannot be deleted. " + objection.get())
                        .withAdvice("POST " + Api.BASE + "/problems/" + slug + "/archive takes it out of the lists.");
            }
        });
    }

    private Optional<String> ofFolder(Problem problem) {
        return Revision.anyBundled(problem.id)
                        && Files.isDirectory(
                                ProblemSettings.from(environment).folder().resolve(problem.slug))
                ? Optional.of("It is in the server's own folder of problems, and would be back after the next start.")
                : Optional.empty();
    }

    /** Archives the problem, or brings it back. Doing either twice changes nothing. */
    public void setArchived(Caller caller, String slug, boolean archived) {
        Transactions.run(() -> owners.toChange(caller, slug).archived = archived);
    }
}
