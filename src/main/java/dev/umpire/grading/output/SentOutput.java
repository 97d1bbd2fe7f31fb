package dev.umpire.grading.output;

import dev.umpire.account.Caller;
import dev.umpire.grading.submission.NewSubmission;
import dev.umpire.grading.submission.Upload;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.storage.Spool;
import dev.umpire.problem.Outline;
import java.io.IOException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An output as its student sent it: out of any gzip and form, not yet decoded as text. The request owns the spools.
 *
 * @param source the program that came with it, if any
 * @param at when the request had arrived whole
 */
public record SentOutput(Spool output, @Nullable Source source, Instant at) {
    /** A program with its file's name. */
    public record Source(String name, Spool text) {
        private static final int LONGEST_NAME = 255;

        public Source {
            name = name.isBlank() || name.length() > LONGEST_NAME ? "source" : name;
        }
    }

    /** Refuses what is empty, or past one of the problem's limits. */
    void requireFit(Outline problem) {
        if (output.size() > problem.outputLimit()) {
            throw Refusal.tooLarge("The output", problem.outputLimit());
        }
        if (source != null && source.text().size() > problem.codeLimit()) {
            throw Refusal.tooLarge("The source file", problem.codeLimit());
        }
        if (output.size() == 0) {
            throw Refusal.invalid("The output is empty, so nothing was judged and no try was used.")
                    .withAdvice("With curl, send a file as --data-binary @FILE.");
        }
    }

    NewSubmission.Sent by(Caller sender) throws IOException {
        return new NewSubmission.Sent(
                sender,
                at,
                Upload.of(output::open),
                source == null ? null : new NewSubmission.Source(source.name(), Upload.of(source.text()::open)),
                null);
    }

    public long size() {
        return output.size() + (source == null ? 0 : source.text().size());
    }
}
