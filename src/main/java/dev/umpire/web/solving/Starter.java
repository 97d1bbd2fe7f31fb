package dev.umpire.web.solving;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.judge.Bytes;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.LanguageOffer;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problems;
import dev.umpire.problemformat.statement.PublicFile;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import dev.umpire.web.display.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A language that the editor offers, with its starter code, which may be empty. */
public record Starter(Language language, LanguageOffer offer, String text) {
    static List<Starter> allOf(Outline problem, List<LanguageOffer> offers, Problems problems, ContentStore contents)
            throws IOException {
        List<Starter> starters = new ArrayList<>();
        for (LanguageOffer offer : offers) {
            Language language = Languages.ofCode(offer.code()).orElseThrow();
            Optional<String> name = problem.starter(language);
            Bytes file = name.isEmpty()
                    ? Bytes.of("")
                    : () -> contents.open(problems.file(problem, PublicFile.Kind.ATTACHMENT, name.get()).content);
            try (InputStream text = file.decoded().open()) {
                starters.add(
                        new Starter(language, offer, new String(text.readNBytes((int) problem.codeLimit()), UTF_8)));
            }
        }
        return starters;
    }

    /** Its time limit in words. Empty when that is not known. */
    public String limit() {
        BigDecimal seconds = offer.timeLimitSeconds();
        return seconds == null ? "" : Wording.plain(seconds) + " s";
    }

    public String endings() {
        return String.join(" ", language.endings());
    }
}
