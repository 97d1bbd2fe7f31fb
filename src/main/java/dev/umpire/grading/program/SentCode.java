package dev.umpire.grading.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.grading.submission.SentFile;
import dev.umpire.judge.files.BadSource;
import dev.umpire.judge.files.SentFiles;
import dev.umpire.judge.source.StudentSource;
import dev.umpire.platform.Refusal;
import dev.umpire.problem.Outline;
import dev.umpire.problemformat.archive.ZipReader;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The code in a request, before the program is picked from it.
 *
 * @param language the code of the one that the request names, if any
 * @param files a source, a zip, or several files
 */
public record SentCode(@Nullable String language, Naming naming, List<SentFile> files) {
    /** How far the named language holds. A page's menu always names one. */
    public enum Naming {
        /** Even if the files are in another. */
        BINDING,
        /** If one of the sources is in it. */
        CHOSEN,
        /** Only among languages that share an ending, since the menu may just have been left as it was. */
        LEFT
    }

    private static final String HOW_TO_NAME = "Give its code as the parameter language, or to umpire as --language.";

    /** Whether the files have no say in the language. */
    boolean isSettled() {
        return language != null && naming == Naming.BINDING;
    }

    /**
     * Refuses with 422 or 413 unless there is a program that the problem takes.
     *
     * @param preferred the languages that go first among those that share an ending
     */
    public StudentSource program(Outline problem, List<Language> preferred) throws IOException {
        List<Language> offered = Stream.concat(preferred.stream(), problem.languages().stream())
                .distinct()
                .toList();
        SentFile first = files.get(0);
        if (files.size() == 1 && !first.isZip()) {
            requireSource(problem, first);
            String code = languageOf(first, offered);
            try {
                return new StudentSource(Programs.language(problem, code), first.contents());
            } catch (Refusal unknown) {
                throw code == null ? unknown.withAdvice("The file's ending does not tell it. " + HOW_TO_NAME) : unknown;
            }
        }
        try (SentFiles sent = SentFile.open(files)) {
            List<Language> languages =
                    isSettled() ? List.of(Programs.language(problem, language)) : candidates(sent, offered);
            return StudentSource.of(sent.program(languages, problem.codeLimit()));
        } catch (BadSource bad) {
            Refusal refusal = Refusal.invalid(bad.getMessage() + " Nothing was stored.");
            throw bad.needsLanguage() ? refusal.withAdvice(HOW_TO_NAME) : refusal;
        }
    }

    private List<Language> candidates(SentFiles sent, List<Language> offered) {
        List<Language> fitting = named().filter(one -> offered.contains(one) && sent.hasSourceIn(one, offered))
                .toList();
        return naming == Naming.CHOSEN && !fitting.isEmpty()
                ? fitting
                : Stream.concat(fitting.stream(), offered.stream()).distinct().toList();
    }

    /** Several languages may share an ending, so the named one goes first. */
    private @Nullable String languageOf(SentFile file, List<Language> offered) {
        return isSettled()
                ? language
                : Stream.of(named().toList(), offered, Languages.all())
                        .flatMap(List::stream)
                        .filter(known -> known.takes(file.name()))
                        .map(Language::code)
                        .findFirst()
                        .orElse(language);
    }

    private Stream<Language> named() {
        return Optional.ofNullable(language).flatMap(Languages::ofCode).stream();
    }

    /** Refuses a lone file that is another kind of archive, too large, empty or not text. */
    private static void requireSource(Outline problem, SentFile file) throws IOException {
        String start = file.contents().head(ZipReader.SIGNATURE_BYTES, ISO_8859_1);
        Optional<String> format = ZipReader.otherFormat(start);
        if (format.isPresent() && start.indexOf('\0') >= 0) {
            throw Refusal.invalid("This is " + format.get()
                    + ", and not text, so nothing was stored. Send the source file, or a zip.");
        }
        if (file.size() > problem.codeLimit()) {
            throw Refusal.tooLarge("The source file", problem.codeLimit());
        }
        try (Reader decoded = new BufferedReader(
                new InputStreamReader(file.contents().decoded().open(), UTF_8))) {
            // The text is streamed, because a program may have 16 MiB and many can arrive at once.
            boolean blank = true;
            boolean binary = false;
            for (int next = decoded.read(); next >= 0 && !binary; next = decoded.read()) {
                blank &= Character.isWhitespace(next);
                binary = next == 0;
            }
            if (blank) {
                throw Refusal.invalid("The program is empty, so nothing was stored.")
                        .withAdvice("With curl, send a file as --data-binary @FILE.");
            }
            if (binary) {
                throw Refusal.invalid(
                        "This is not text, so nothing was stored. Send the source file or a zip, not a compiled program.");
            }
        }
    }
}
