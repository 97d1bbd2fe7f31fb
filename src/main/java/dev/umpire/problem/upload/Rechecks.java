package dev.umpire.problem.upload;

import dev.umpire.account.Caller;
import dev.umpire.platform.storage.Content;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.form.SimpleProblem;
import dev.umpire.problem.revision.RevisionView;
import dev.umpire.problem.revision.Revisions;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.Optional;

/** Stores a revision's package again as the next revision, to be read and checked by today's rules. */
@Singleton
public final class Rechecks {
    private final Uploads uploads;
    private final Revisions revisions;
    private final ContentStore contents;

    Rechecks(Uploads uploads, Revisions revisions, ContentStore contents) {
        this.uploads = uploads;
        this.revisions = revisions;
        this.contents = contents;
    }

    public RevisionView start(Caller caller, String slug, int number) throws IOException, InterruptedException {
        Content archive = revisions.archive(caller, slug, number);
        Optional<SimpleProblem> form = revisions.form(caller, slug, number);
        uploads.admit(caller, slug);
        return form.isPresent()
                ? uploads.add(caller, slug, form.get())
                : uploads.add(caller, slug, () -> contents.open(archive));
    }
}
