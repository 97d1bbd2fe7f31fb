package dev.umpire.judge.files;

import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Picks the files of a source that comes with an output. It may be in any language, so nothing that could be code is lost. */
record AttachedFiles(Litter litter, long codeLimit) {
    /** Picks all but the litter. If that is too much, documents and data go too. It is empty if nothing is left. */
    static Optional<ProgramFiles> pick(Litter litter, long codeLimit) throws BadSource, IOException {
        List<SourceFile> useful = new ArrayList<>();
        for (SourceFile file : litter.rest()) {
            if (!file.isCompiled() && !(file.isLink() && Litter.isProse(file.name()))) {
                useful.add(file);
            }
        }
        AttachedFiles attached = new AttachedFiles(litter.leaving(useful), codeLimit);
        try {
            return attached.allThat(name -> true);
        } catch (BadSource tooMuch) {
            return Optional.of(attached.allThat(name -> !Litter.isProse(name) && !Litter.isData(name))
                    .orElseThrow(() -> tooMuch));
        }
    }

    /** A program in a known language is added, since it may lie in a folder that would otherwise count as litter. */
    private Optional<ProgramFiles> allThat(Predicate<String> isWanted) throws BadSource, IOException {
        Map<String, SourceFile> all = new HashMap<>();
        Selection selection = new Selection(litter, isWanted, isWanted);
        selection.read(codeLimit).forEach(file -> all.put(file.path(), file));
        Optional<Language> known =
                LanguageChoice.theLikeliest(LanguageChoice.sourcesByLanguage(litter, Languages.all()));
        if (known.isPresent()) {
            selection = new Selection(litter, known.get()::takes, known.get()::isText);
            selection.read(codeLimit).forEach(file -> all.put(file.path(), file));
        }
        ProgramFiles.requireRoom(List.copyOf(all.values()), codeLimit);
        return all.isEmpty()
                ? Optional.empty()
                : Optional.of(ProgramFiles.unwrapping(all.values(), selection.mentions()));
    }
}
