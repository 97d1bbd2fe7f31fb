package dev.umpire;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Applies the lines of {@link ArchitectureTest} to the database. A package may read its own tables and those of earlier
 * lines, and may write only its own. The test reads the string literals in the source, so it does not see a table whose
 * name is filled in at run time.
 */
class TableOwnershipTest {
    private static final Map<String, String> OWNERS = Stream.of(
                    owns("platform", "chunks jobs program_jobs search_jobs heartbeat outages"),
                    owns(
                            "account",
                            "accounts participants tokens password_links known_browsers identities device_codes"),
                    owns("course", "courses members join_links grade_log roster_previews"),
                    owns("problem", "problems owners revisions parts samples public_files publications"),
                    owns("problem", "failed_uploads first_release_revisions cases pools drills workers"),
                    owns("contest", "contests contest_problems unlisted_problems extensions adjustments announcements"),
                    owns("contest", "accommodations excusals sittings former_sections pauses sightings calendars"),
                    owns("grading", "tryouts copied_cases drafts"),
                    owns("grading", "attempts submissions judgements part_results moves stored_bytes notices"),
                    owns("grading", "renewed_answers printouts waiting_programs replays outage_effects"),
                    owns("grading", "rejudges proposals proposed_parts rejudged_points rejudged_full_scores"),
                    owns("grading", "searches open_tests group_hints"),
                    owns("standings", "changes"),
                    owns("campus", "oidc_logins lti_platforms lti_keys lti_invitations lti_launches"),
                    owns("campus", "lms_links lms_members lms_columns lms_scores"))
            .flatMap(tables -> tables)
            .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));

    private static final Path ROOT = Path.of("src/main/java/dev/umpire");

    private static final Pattern SCHEMA_CHANGE = Pattern.compile(
            "(?i)create (?:unlogged )?table (?:if not exists )?(\\w+)|drop table (?:if exists )?(\\w+)|alter table (\\w+) rename to (\\w+)");
    private static final Pattern ENTITY = Pattern.compile("(?s)@Table\\(name = \"(\\w+)\".*?class (\\w+)");

    /** Comments and characters are matched too, so that a quotation mark in one starts no literal. */
    private static final Pattern TOKEN =
            Pattern.compile("(?s)//[^\\n]*|/\\*.*?\\*/|'\\\\?.'|\"\"\"(.*?)\"\"\"|\"((?:[^\"\\\\]++|\\\\.)*+)\"");

    private static final Pattern WRITE =
            Pattern.compile("(?i)\\b(?:(?:insert|merge)\\s+into|update|delete\\s+from|truncate)\\s+(\\w+)");

    /** A table after a comma is told from a column or an English word by its short alias. */
    private static final Pattern READ =
            Pattern.compile("(?i)\\b(?:from|join|using|table)\\s+(\\w+)|,\\s+(\\w+)(?=\\s+[a-z](?:[\\s,)]|$))");

    private static final Pattern PANACHE_WRITE = Pattern.compile("\\b([A-Z]\\w*)\\s*\\.(?:update|delete\\w*)\\(");

    /** The table of each entity, by its name in HQL. */
    private static final Map<String, String> ENTITIES = new HashMap<>();

    static {
        files(ROOT).forEach(file -> matches(ENTITY, read(file)).forEach(it -> ENTITIES.put(it.group(2), it.group(1))));
    }

    private static Stream<Map.Entry<String, String>> owns(String owner, String tables) {
        return Stream.of(tables.split(" ", -1)).map(table -> Map.entry(table, owner));
    }

    private static List<Path> files(Path folder) {
        return FileUtils.listFiles(folder.toFile(), null, true).stream()
                .map(File::toPath)
                .toList();
    }

    private static String read(Path file) {
        return Uncheck.get(() -> Files.readString(file));
    }

    private static Stream<MatchResult> matches(Pattern pattern, String text) {
        return pattern.matcher(text).results();
    }

    private static Stream<String> groups(Pattern pattern, String text) {
        return matches(pattern, text)
                .flatMap(match -> IntStream.rangeClosed(1, match.groupCount()).mapToObj(match::group))
                .flatMap(Stream::ofNullable);
    }

    private static Stream<String> tables(Pattern pattern, String text) {
        return groups(pattern, text)
                .map(name -> ENTITIES.getOrDefault(name, name))
                .filter(OWNERS::containsKey);
    }

    private static int lineOf(String name) {
        return IntStream.range(0, ArchitectureTest.LINES.size())
                .filter(line -> ArchitectureTest.LINES.get(line).contains(name))
                .findFirst()
                .orElseThrow();
    }

    private static List<String> violations(String feature, String source) {
        String literals = groups(TOKEN, source).collect(joining(" "));
        Stream<String> writes = Stream.concat(tables(WRITE, literals), tables(PANACHE_WRITE, source))
                .filter(table -> !OWNERS.get(table).equals(feature))
                .map(table -> "writes " + table);
        Stream<String> reads = tables(READ, literals)
                .filter(table -> !OWNERS.get(table).equals(feature) && lineOf(OWNERS.get(table)) >= lineOf(feature))
                .map(table -> "reads " + table);
        return Stream.concat(writes, reads).distinct().toList();
    }

    @Test
    void everyTableHasAnOwner() {
        Set<String> tables = new TreeSet<>();
        files(Path.of("src/main/resources/db/migration")).stream()
                .sorted(Comparator.comparingInt(
                        file -> Integer.parseInt(file.getFileName().toString().split("[V_]", -1)[1])))
                .flatMap(file -> matches(SCHEMA_CHANGE, read(file)))
                .forEach(change -> {
                    Stream.of(2, 3)
                            .map(change::group)
                            .flatMap(Stream::ofNullable)
                            .forEach(tables::remove);
                    Stream.of(1, 4)
                            .map(change::group)
                            .flatMap(Stream::ofNullable)
                            .forEach(tables::add);
                });
        assertThat(tables).containsAll(ENTITIES.values()).isSubsetOf(OWNERS.keySet());
    }

    @Test
    void anEntityLiesInThePackageThatOwnsItsTable() {
        assertThat(ENTITIES).containsEntry("Contest", "contests");
        for (Path file : files(ROOT)) {
            matches(ENTITY, read(file))
                    .forEach(entity -> assertThat(OWNERS).containsEntry(entity.group(1), featureOf(file)));
        }
    }

    private static String featureOf(Path file) {
        return ROOT.relativize(file).getName(0).toString();
    }

    @Test
    void aPackageWritesOnlyItsOwnTablesAndReadsNoneOfALaterLine() {
        assertThat(files(ROOT).stream()
                        .flatMap(file -> violations(featureOf(file), read(file)).stream()
                                .map(violation -> ROOT.relativize(file) + " " + violation)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            contest | q("select 1 from attempts")                    | reads attempts
            contest | q("select 1 from contests c, attempts a")      | reads attempts
            contest | q("from Contest c join " + "Attempt a")        | reads attempts
            insight | q("select * from changes")                     | reads changes
            contest | q("update problems set slug = ?")              | writes problems
            contest | q("insert into accounts values (?)")           | writes accounts
            contest | q("delete from Account")                       | writes accounts
            contest | Problem.update("slug = ?1")                    | writes problems
            contest | q("update contests set a = 1 from problems p") |
            contest | q("Send points, attempts or both")             |
            contest | /* "from attempts" */ q()                      |
            """)
    void theRuleFindsWhatBreaksIt(String feature, String source, String expected) {
        assertThat(violations(feature, source))
                .isEqualTo(Stream.ofNullable(expected).toList());
    }
}
