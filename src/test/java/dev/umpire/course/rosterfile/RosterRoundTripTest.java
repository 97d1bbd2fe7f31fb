package dev.umpire.course.rosterfile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.platform.Refusal;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;

class RosterRoundTripTest {
    private record Saved(String text, Charset charset, List<RosterRow> rows) {
        byte[] bytes() {
            return text.getBytes(charset);
        }
    }

    private static final List<String> HEADERS = List.of("Username", "Full name", "E-Mail", "student_id", "Section");
    private static final List<String> WORDS = List.of("Zoë", "Sample,", "O'Sample", "\"Sam\"", "a;b", "c|d", "Œ€");

    private final Random random = new Random(1);

    @Test
    void whatIsWrittenIsReadBack() {
        for (int i = 0; i < 300; i++) {
            Saved saved = roster();
            assertThat(RosterFile.read(saved.bytes(), Map.of()).rows())
                    .as("roster %d", i)
                    .isEqualTo(saved.rows());
        }
    }

    @Test
    void aDamagedFileIsReadOrRefused() {
        for (int i = 0; i < 600; i++) {
            byte[] bytes = roster().bytes();
            for (int damage = 0; damage < 3; damage++) {
                bytes[random.nextInt(bytes.length)] =
                        (byte) pick(List.of(0, 9, 10, 13, 34, 44, 59, 216, 255)).intValue();
            }
            try {
                RosterFile file = RosterFile.read(bytes, pick(List.of(Map.of(), Map.of(RosterField.USERNAME, "1"))));
                assertThat(file.toString()).doesNotContainPattern("\\p{Cc}");
            } catch (Refusal refusal) {
                assertThat(refusal.status()).isEqualTo(422);
                assertThat(refusal.detail()).doesNotContainPattern("\\p{Cc}");
            }
        }
    }

    private Saved roster() {
        String separator = pick(List.of(",", ";", "\t", "|"));
        List<Integer> order = new ArrayList<>(List.of(0, 1, 2, 3, 4));
        Collections.shuffle(order, random);
        List<String> lines = new ArrayList<>(Collections.nCopies(random.nextInt(3), "Sample course, autumn"));
        lines.add(line(HEADERS, order, separator));
        List<RosterRow> rows = new ArrayList<>();
        for (int i = random.nextInt(6); i >= 0; i--) {
            if (random.nextInt(4) == 0) {
                lines.add(separator.repeat(random.nextInt(5)));
            }
            String login = "sample" + i;
            String name = pick(WORDS) + " " + pick(WORDS);
            String email = pick(List.of("", login + "@example.edu"));
            String id = pick(List.of("", "00" + i));
            String section = pick(List.of("", "Lab 1, Lecture"));
            lines.add(line(List.of(login, name, email, id, section), order, separator));
            rows.add(new RosterRow(lines.size(), login, login, name, email, id, section, null));
        }
        String end = pick(List.of("\n", "\r\n", "\r"));
        String charset = pick(List.of("UTF-8", "UTF-16LE", "UTF-16BE", "windows-1252"));
        boolean marked = charset.startsWith("UTF-16") || (charset.equals("UTF-8") && random.nextBoolean());
        String text = (marked ? "\uFEFF" : "") + String.join(end, lines) + pick(List.of("", end));
        return new Saved(text, Charset.forName(charset), rows);
    }

    private String line(List<String> cells, List<Integer> order, String separator) {
        StringJoiner line = new StringJoiner(separator);
        for (int column : order) {
            String cell = cells.get(column);
            boolean quoted = cell.contains(separator) || cell.contains("\"") || random.nextBoolean();
            line.add(quoted ? '"' + cell.replace("\"", "\"\"") + '"' : cell);
        }
        return line.toString();
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
