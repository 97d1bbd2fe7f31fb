package dev.umpire.course.rosterfile;

import dev.umpire.course.rosterfile.HeaderNames.Meaning;
import dev.umpire.platform.Refusal;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the header row, and with it the separator. */
final class HeaderSearch {
    private record Candidate(CsvLine line, char separator, Set<RosterField> fields) {
        boolean identifies() {
            return fields.stream().anyMatch(RosterField::identifies);
        }
    }

    private static final String SEPARATORS = ",;\t|";
    private static final int LINES_SEARCHED = 50;
    private static final int LINES_TO_CONFIRM = 5;
    private static final int MOST_COLUMNS = 16_384;
    private static final Pattern DECLARED = Pattern.compile("(?i)\"?sep=([\\t\\p{Punct}&&[^\"]])\"?[,;\\t ]*+");
    private static final Set<String> ALSO_DATA = Set.of("student", "user", "participant", "sid", "first", "last");
    private static final Comparator<Candidate> BY_FIELDS =
            Comparator.comparingInt(candidate -> candidate.fields().size());

    private final String text;
    private final ChosenColumns choices;
    private final List<CsvLine> lines;
    private final String separators;

    private HeaderSearch(String text, ChosenColumns choices) {
        this.text = text;
        this.choices = choices;
        List<CsvLine> first = firstLines(text);
        Matcher declared = DECLARED.matcher(first.isEmpty() ? "" : first.get(0).source());
        boolean isDeclared = declared.matches();
        this.separators = isDeclared ? declared.group(1) : SEPARATORS;
        this.lines = isDeclared ? first.subList(1, first.size()) : first;
    }

    static Header find(String text, ChosenColumns choices) {
        return new HeaderSearch(text, choices).search();
    }

    private Header search() {
        if (lines.isEmpty()) {
            throw Refusal.invalid("The roster is empty. It needs a header on line 1, such as username,name,email,"
                    + " and then a row for each student.");
        }
        Candidate best = null;
        int end = lines.size();
        for (int i = 0; i < end; i++) {
            List<Candidate> readings = readings(lines.get(i));
            if (readings.stream().anyMatch(reading -> holdsAddress(reading.line()))) {
                if (best != null && best.identifies()) {
                    break;
                }
                continue;
            }
            Optional<Candidate> found = readings.stream()
                    .filter(reading -> !reading.fields().isEmpty())
                    .max(BY_FIELDS.thenComparingInt(
                            reading -> reading.line().cells().size()));
            if (found.isPresent() && (best == null || beats(found.get(), best))) {
                best = found.get();
                // A title such as "Course,Algorithms,ID,4711" passes for a header until the real one follows.
                end = best.identifies() ? Math.min(lines.size(), i + 1 + LINES_TO_CONFIRM) : end;
            }
        }
        if (best != null) {
            return Header.at(best.line(), best.separator());
        }
        if (choices.numbersAlone()) {
            return withoutHeader();
        }
        throw noHeader();
    }

    private static boolean beats(Candidate later, Candidate earlier) {
        return later.identifies() == earlier.identifies() ? BY_FIELDS.compare(later, earlier) > 0 : later.identifies();
    }

    /** Splits the line by each separator with which it is valid CSV. */
    private List<Candidate> readings(CsvLine unsplit) {
        List<Candidate> readings = new ArrayList<>();
        for (int i = 0; i < separators.length(); i++) {
            char separator = separators.charAt(i);
            CsvLine line = splitOrNull(unsplit, separator);
            if (line != null && line.cells().size() <= MOST_COLUMNS) {
                readings.add(new Candidate(line, separator, fields(line)));
            }
        }
        return readings;
    }

    private @Nullable CsvLine splitOrNull(CsvLine unsplit, char separator) {
        try {
            return split(unsplit, separator);
        } catch (Refusal notCsv) {
            return null;
        }
    }

    private @Nullable CsvLine split(CsvLine unsplit, char separator) {
        return new CsvLines(text, unsplit.offset(), unsplit.number(), separator).first();
    }

    private Set<RosterField> fields(CsvLine line) {
        Set<RosterField> fields = EnumSet.noneOf(RosterField.class);
        boolean couldBeData = true;
        for (int column = 0; column < line.cells().size(); column++) {
            String cell = line.cell(column);
            RosterField field = cell.isEmpty() ? null : fieldOf(cell);
            if (field != null) {
                fields.add(field);
                couldBeData &= ALSO_DATA.contains(HeaderNames.key(cell)) && choices.fieldOf(cell) == null;
            }
        }
        // Taking "zoe,Zoë,student" or "Sid" for the header would silently drop that student and all above.
        boolean headerExpected = line.number() == lines.get(0).number() && !choices.numbersAlone();
        return couldBeData && !headerExpected ? Set.of() : fields;
    }

    private @Nullable RosterField fieldOf(String header) {
        RosterField chosen = choices.fieldOf(header);
        Meaning meaning = HeaderNames.meaning(header);
        return chosen != null || meaning == null ? chosen : meaning.field();
    }

    private static boolean holdsAddress(CsvLine line) {
        return line.cells().stream().map(Cells::tidy).anyMatch(Cells::isEmail);
    }

    private Header withoutHeader() {
        char separator = likeliestSeparator();
        CsvLine first = split(lines.get(0), separator);
        if (first == null) {
            throw noHeader();
        }
        return Header.missing(first, separator);
    }

    /** Picks the separator that every line has most often. The comma loses a tie, since names have commas too. */
    private char likeliestSeparator() {
        char likeliest = separators.charAt(0);
        long most = 1;
        List<String> unquoted = lines.stream().map(CsvLine::outsideQuotes).toList();
        for (int i = 0; i < separators.length(); i++) {
            char separator = separators.charAt(i);
            long least = unquoted.stream()
                    .mapToLong(line -> line.chars().filter(c -> c == separator).count())
                    .min()
                    .orElse(0);
            if (least >= most) {
                most = least;
                likeliest = separator;
            }
        }
        return likeliest;
    }

    private Refusal noHeader() {
        CsvLine first = lines.get(0);
        return Refusal.invalid("The roster has no header that can be recognised; line " + first.number() + " is "
                + Cells.quote(first.source()) + ". It needs a header row with a column username, email or student_id,"
                + " separated by commas, semicolons, tabs or |. Or choose columns by header or by number, such as with "
                + choices.advice().choosing(RosterField.USERNAME, "1") + ".");
    }

    /** Reads the first lines without splitting them, so that a stray quote in a title cannot swallow the header. */
    private static List<CsvLine> firstLines(String text) {
        List<CsvLine> lines = new ArrayList<>();
        long number = 1;
        for (int start = 0; start < text.length() && lines.size() < LINES_SEARCHED; number++) {
            int end = CsvLines.endOfLine(text, start);
            if (hasContent(text, start, end)) {
                lines.add(new CsvLine(number, start, text.substring(start, end), List.of()));
            }
            start = end + (text.startsWith("\r\n", end) ? 2 : 1);
        }
        return lines;
    }

    private static boolean hasContent(String text, int start, int end) {
        return CharBuffer.wrap(text, start, end)
                .chars()
                .anyMatch(c -> c != '"' && SEPARATORS.indexOf(c) < 0 && !Cells.isSpace((char) c));
    }
}
