package dev.umpire.judge.files;

import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The stored source that came with an output. It may be any file at all, even a zip that cannot be read. */
public record AttachedSource(SourceFile stored) {
    /** Whether a source of this name may hold a program that Umpire runs. */
    public static boolean mayBeProgram(String name) {
        return ProgramFiles.isNamedZip(name) || languageOf(name).isPresent();
    }

    private static Optional<Language> languageOf(String name) {
        return Languages.ofFile(name, Languages.offered());
    }

    /** Lists the files that can be shown. It is the source itself, unless that is a zip that can be read. */
    public List<SourceFile> files() throws IOException {
        if (!ProgramFiles.isNamedZip(stored.name())) {
            return List.of(stored);
        }
        try (SentFiles zip = SentFiles.inZip(stored.contents())) {
            return zip.allButLitter(ProgramFiles.MOST_BYTES).files();
        } catch (BadSource unreadable) {
            return List.of(stored);
        }
    }

    /** Finds the program that Umpire could run, or says why there is none. */
    public SentFiles.Found program() throws BadSource, IOException {
        if (!mayBeProgram(stored.name())) {
            throw new BadSource("By the ending of its name, it is in no language that Umpire runs.");
        }
        if (ProgramFiles.isNamedZip(stored.name())) {
            try (SentFiles zip = SentFiles.inZip(stored.contents())) {
                return zip.likeliestProgram(Languages.offered());
            }
        }
        return new SentFiles.Found(languageOf(stored.name()).orElseThrow(), new ProgramFiles(List.of(stored)));
    }
}
