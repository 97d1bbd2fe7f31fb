package dev.umpire.web.solving;

import dev.umpire.grading.submission.Submission;
import dev.umpire.judge.files.ProgramFiles;
import dev.umpire.platform.storage.Content;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.Outline;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import dev.umpire.text.TextDecoding;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/**
 * An earlier submission whose program is put back into the editor, above its counterexample.
 *
 * @param language empty, as the text is, if the submission came without a program that the editor can take
 */
public record Mending(long submission, String language, String text) {
    static Mending of(Submission submission, Outline problem, ContentStore contents) throws IOException {
        String code = submission.kind().language();
        Content program = code != null ? submission.content : submission.source;
        Optional<Language> language = code != null
                ? Languages.ofCode(code)
                : Optional.ofNullable(submission.sourceName).flatMap(Languages::ofFile);
        if (program == null
                || program.size() > problem.codeLimit()
                || ProgramFiles.isZip(() -> contents.open(program))
                || language.filter(problem.languages()::contains).isEmpty()) {
            return new Mending(submission.id, "", "");
        }
        try (InputStream text = contents.open(program)) {
            return new Mending(
                    submission.id,
                    language.orElseThrow().code(),
                    TextDecoding.read(text.readAllBytes()).content());
        }
    }
}
