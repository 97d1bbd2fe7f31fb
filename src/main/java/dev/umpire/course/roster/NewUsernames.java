package dev.umpire.course.roster;

import dev.umpire.course.rosterfile.RosterRow;
import dev.umpire.platform.Queries;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.RandomUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * Chooses the usernames of a roster's new accounts. A row without one gets the first half of its email, else its name:
 * boards show usernames, and must show neither an address nor a student id.
 */
public final class NewUsernames {
    private static final int LONGEST_STEM = 56;
    private static final int NUMBERED = 3;

    private NewUsernames() {}

    /** Chooses a username for each row. The transaction must have called {@code Account.lockNames}. */
    @Transactional(TxType.MANDATORY)
    static List<String> choose(List<RosterRow> rows) {
        Set<String> taken = new HashSet<>(takenLike(rows.stream()
                .filter(row -> row.username() == null)
                .map(NewUsernames::stem)
                .toArray(String[]::new)));
        rows.stream()
                .map(RosterRow::username)
                .filter(Objects::nonNull)
                .forEach(name -> taken.add(name.toLowerCase(Locale.ROOT)));
        Map<String, Integer> lastNumber = new HashMap<>();
        List<String> chosen = new ArrayList<>();
        for (RosterRow row : rows) {
            String name = row.username();
            if (name == null) {
                String stem = stem(row);
                do {
                    int number = lastNumber.merge(stem, 1, Integer::sum);
                    name = number == 1 ? stem : stem + "-" + number;
                } while (!taken.add(name));
            }
            chosen.add(name);
        }
        return chosen;
    }

    /** Returns a username to try for one row, counting from 1. After a few they are random, since many may share a stem. */
    public static String candidate(RosterRow row, int number) {
        return number == 1
                ? stem(row)
                : stem(row) + "-"
                        + (number <= NUMBERED ? number : RandomUtils.insecure().randomInt(100_000, 1_000_000));
    }

    private static String stem(RosterRow row) {
        return Stream.of(row.login(), row.email(), row.name())
                .filter(Objects::nonNull)
                .map(text -> StringUtils.stripAccents(StringUtils.substringBefore(text, "@"))
                        .toLowerCase(Locale.ROOT))
                .map(text -> text.replace("'", "").replaceAll("[^a-z0-9_-]+", "."))
                .map(text -> StringUtils.strip(StringUtils.left(text, LONGEST_STEM), "._-"))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("student");
    }

    private static List<String> takenLike(String[] stems) {
        String sql = """
                select used.text from accounts, unnest(array[lower(username), lower(alias)]) as used (text)
                where used.text in (select unnest(?1)) or regexp_replace(used.text, '-[0-9]+$', '') in (select unnest(?1))""";
        return stems.length == 0
                ? List.of()
                : Queries.select(String.class, sql, (Object) stems).list();
    }
}
