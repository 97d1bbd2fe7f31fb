package dev.umpire.grading.submission;

import static java.util.Objects.requireNonNull;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.files.AttachedSource;
import dev.umpire.judge.files.BadSource;
import dev.umpire.judge.files.ProgramFiles;
import dev.umpire.judge.files.SourceFile;
import dev.umpire.judge.source.StudentSource;
import dev.umpire.platform.storage.Content;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.run.language.Languages;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the code of a stored submission: a program, or the source that came with an output. */
@Singleton
public record StoredSources(ContentStore contents) {
    /** The name under which a submission's content is downloaded. */
    public String downloadName(Submission submission) throws IOException {
        String language = submission.kind().language();
        String ending = Optional.ofNullable(language)
                .flatMap(Languages::ofCode)
                .map(known -> known.endings().get(0))
                .orElse(".txt");
        boolean isZip = language != null && ProgramFiles.isZip(bytes(submission.content));
        return "submission-" + submission.id + (isZip ? ".zip" : ending);
    }

    /** Lists the files in order. There are none for a game, or for an output that came alone. */
    public List<SourceFile> files(Submission submission) throws IOException {
        if (submission.kind() instanceof Kind.Program) {
            List<SourceFile> several = ProgramFiles.inStored(bytes(submission.content));
            return several.isEmpty() ? List.of(content(submission)) : several;
        }
        return submission.source == null ? List.of() : attached(submission).files();
    }

    /** A submission's content as one file, under the name of its download. */
    public SourceFile content(Submission submission) throws IOException {
        return file(downloadName(submission), submission.content);
    }

    /** Finds the program in the source that came with an output, or says why there is none to run. */
    public StudentSource attachedProgram(Submission submission) throws BadSource, IOException {
        return StudentSource.of(attached(submission).program());
    }

    /** The code of the language in which that program would be run. Null if there is none to run. */
    public @Nullable String attachedLanguage(Submission submission) {
        try {
            return submission.source == null
                    ? null
                    : attached(submission).program().language().code();
        } catch (BadSource | IOException reportedWhenItIsRun) {
            return null;
        }
    }

    private AttachedSource attached(Submission submission) {
        Content source = submission.requireSource();
        return new AttachedSource(file(requireNonNull(submission.sourceName), source));
    }

    private SourceFile file(String name, Content content) {
        return new SourceFile(name, content.size(), false, bytes(content));
    }

    private Bytes bytes(Content content) {
        return () -> contents.open(content);
    }
}
