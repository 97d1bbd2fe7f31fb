package dev.umpire.grading.output;

import dev.umpire.account.Caller;
import dev.umpire.grading.submission.NewSubmission;
import dev.umpire.grading.submission.SentFile;
import dev.umpire.grading.submission.Upload;
import dev.umpire.judge.files.BadSource;
import dev.umpire.judge.files.ProgramFiles;
import dev.umpire.judge.files.SentFiles;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.storage.Spool;
import dev.umpire.problem.Outline;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An output as its student sent it: out of any gzip and form, not yet decoded as text. The request owns the spools.
 *
 * @param source the files of the program that came with it, if any
 * @param at when the request had arrived whole
 */
public record SentOutput(Spool output, List<SentFile> source, Instant at) {
    private static final int LONGEST_NAME = 255;

    public SentOutput {
        // A browser sends an empty field when no file was chosen.
        source = source.stream().allMatch(file -> file.size() == 0) ? List.of() : source;
    }

    /** The refusal of a form that is too large to tell which of its files is at fault. */
    public static Refusal formTooLarge(Outline problem) {
        return Refusal.tooLarge("The output may have " + Refusal.size(problem.outputLimit()) + ". "
                + SentFile.tooLarge(problem.codeLimit()).detail());
    }

    /** Refuses what is empty, or past one of the problem's limits. */
    void requireFit(Outline problem) {
        if (output.size() > problem.outputLimit()) {
            throw Refusal.tooLarge("The output", problem.outputLimit());
        }
        if (size() - output.size() > SentFiles.MOST_BYTES) {
            throw SentFile.tooLarge(problem.codeLimit());
        }
        if (output.size() == 0) {
            throw Refusal.invalid("The output is empty, so nothing was judged and no try was used.")
                    .withAdvice("With curl, send a file as --data-binary @FILE.");
        }
    }

    NewSubmission.Sent by(Caller sender, Outline problem) throws IOException {
        return new NewSubmission.Sent(sender, at, Upload.of(output::open), storedSource(problem), null);
    }

    /** A lone file is kept as it is, and so is a spreadsheet or a jar, though it is a zip. */
    private NewSubmission.@Nullable Source storedSource(Outline problem) throws IOException {
        if (source.isEmpty()) {
            return null;
        }
        SentFile first = source.get(0);
        String name = first.name().isBlank() || first.name().length() > LONGEST_NAME ? "source" : first.name();
        if (source.size() == 1 && !(mayNeedUnpacking() && first.isZip())) {
            if (first.size() > problem.codeLimit()) {
                throw Refusal.tooLarge("The source file", problem.codeLimit());
            }
            return new NewSubmission.Source(name, Upload.of(first.contents()));
        }
        try (SentFiles sent = SentFile.open(source)) {
            ProgramFiles kept = sent.allButLitter(problem.codeLimit());
            return new NewSubmission.Source(
                    kept.files().size() == 1
                            ? kept.files().get(0).name()
                            : ProgramFiles.isNamedZip(name) ? name : "source.zip",
                    Upload.of(kept.stored()));
        } catch (BadSource bad) {
            throw Refusal.invalid(bad.getMessage() + " Nothing was stored, and no try was used.");
        }
    }

    /** If so, even a small source may take long to read. */
    boolean mayNeedUnpacking() {
        return source.size() > 1
                || source.stream()
                        .map(SentFile::name)
                        .anyMatch(name -> ProgramFiles.isNamedZip(name) || !name.contains("."));
    }

    public long size() {
        return output.size() + source.stream().mapToLong(SentFile::size).sum();
    }
}
