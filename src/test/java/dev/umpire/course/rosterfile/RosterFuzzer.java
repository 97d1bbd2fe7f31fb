package dev.umpire.course.rosterfile;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.account.Account;
import dev.umpire.platform.Refusal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A roster is refused with 422, or gives distinct students that are fit to be stored, and the same ones when saved as
 * UTF-16. The first byte of an input chooses columns.
 */
public final class RosterFuzzer {
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}]");
    private static final List<Map<RosterField, String>> CHOICES = List.of(
            Map.of(),
            Map.of(RosterField.USERNAME, "1"),
            Map.of(RosterField.EMAIL, "2", RosterField.NAME, "1", RosterField.SECTION, "4"),
            Map.of(RosterField.STUDENT_ID, "ID", RosterField.USERNAME, ""));

    private RosterFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        if (input.length == 0) {
            return;
        }
        Map<RosterField, String> chosen = CHOICES.get(Byte.toUnsignedInt(input[0]) % CHOICES.size());
        byte[] saved = Arrays.copyOfRange(input, 1, input.length);
        RosterFile file;
        try {
            file = RosterFile.read(saved, chosen);
        } catch (Refusal refusal) {
            assertThat(refusal.status()).isEqualTo(422);
            assertThat(refusal.detail()).doesNotContainPattern(UNPRINTABLE);
            return;
        }
        assertThat(file.toString()).doesNotContainPattern(UNPRINTABLE);
        assertThat(file.rows()).isNotEmpty().allSatisfy(RosterFuzzer::requireStudent);
        assertThat(filled(file, RosterRow::username)).doesNotHaveDuplicates().allMatch(Account::isUsername);
        assertThat(filled(file, RosterRow::email)).doesNotHaveDuplicates().allMatch(RosterRow::isEmail);
        assertThat(filled(file, RosterRow::studentId)).doesNotHaveDuplicates();

        String text = RosterText.decode(saved);
        assertThat(RosterFile.read(("\uFEFF" + text).getBytes(UTF_16BE), chosen))
                .isEqualTo(file);
    }

    private static void requireStudent(RosterRow row) {
        assertThat(Arrays.asList(row.username(), row.login(), row.studentId(), row.email()))
                .anyMatch(StringUtils::isNotEmpty);
    }

    private static List<String> filled(RosterFile file, Function<RosterRow, @Nullable String> field) {
        return file.rows().stream()
                .map(field)
                .filter(StringUtils::isNotEmpty)
                .map(value -> value.toLowerCase(Locale.ROOT))
                .toList();
    }
}
