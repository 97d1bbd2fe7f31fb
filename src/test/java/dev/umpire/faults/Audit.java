package dev.umpire.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.testing.Fleet;
import dev.umpire.testing.Match;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Collectors;

/** Holds what a fleet has stored against what a crowd wrote down. */
record Audit(Fleet fleet, Match match, Crowd crowd) {
    private static final String IN_CONTEST = " join contests k on k.id = a.contest_id and k.slug = '%s' ";

    void run() throws SQLException {
        noJobIsStuck();
        everyVerdictIsThereOnce();
        noTryIsCountedTwice();
        noCaseWasGivenOutTwice();
        theBoardsEqualOneRebuilt();
    }

    private List<String> inContest(String select, String rest) throws SQLException {
        return fleet.sql(select + IN_CONTEST.formatted(match.slug()) + rest);
    }

    /** Those that never end must be held by a worker that lives. */
    private void noJobIsStuck() {
        await().atMost(Duration.ofMinutes(3))
                .untilAsserted(() -> assertThat(fleet.sql("""
                        select task_name || ' ' || task_instance from (table jobs union all table program_jobs) queued
                        where task_name like 'judge-%' or consecutive_failures > 0
                           or coalesce(last_heartbeat, execution_time) < now() - interval '5 seconds'
                        union all select 'hint ' || id from judgements where hint_pending and is_current""")).isEmpty());
    }

    /** A JE is a report of our own fault, and is replaced. */
    private void everyVerdictIsThereOnce() throws SQLException {
        assertThat(crowd.sent).allSatisfy(sent -> assertThat(sent.reported()).isIn(sent.due(), "JE"));
        assertThat(
                        new HashSet<>(
                                inContest(
                                        "select a.id || ' ' || string_agg(j.verdict, ' and ') from submissions a",
                                        "join judgements j on j.submission_id = a.id and (j.is_current or j.verdict <> 'JE') group by a.id")))
                .isEqualTo(crowd.sent.stream()
                        .map(sent -> sent.id() + " " + sent.due())
                        .collect(Collectors.toSet()))
                .hasSameSizeAs(crowd.sent);
        assertThat(inContest("select count(*) from submissions a", "")).containsExactly("" + crowd.sent.size());
    }

    /** Each output has used one try, but for those that got a JE first, which must have used none. */
    private void noTryIsCountedTwice() throws SQLException {
        assertThat(inContest("""
                        select concat_ws(' ', a.id, tries_used + (
                                   select count(distinct s.id) from submissions s join judgements j on j.submission_id = s.id
                                   where s.attempt_id = a.id and j.verdict = 'JE'),
                               tries_held, solved)
                        from attempts a""", ""))
                .containsExactlyInAnyOrderElementsOf(crowd.attempts.stream()
                        .map(held -> held.id() + " " + held.outputs() + " 0 t")
                        .toList());
    }

    /** An input is its seed. */
    private void noCaseWasGivenOutTwice() throws SQLException {
        assertThat(crowd.attempts.stream().map(Crowd.Held::input))
                .doesNotHaveDuplicates()
                .allMatch(input -> input.matches("\\d+\n"));
        assertThat(fleet.sql("select c.id from cases c join attempts a on a.case_id = c.id where pooled"))
                .isEmpty();
    }

    private void theBoardsEqualOneRebuilt() {
        await().until(() -> board(Fleet.WEB.get(0)).equals(board(Fleet.WEB.get(1))));
        JsonNode live = board(Fleet.WEB.get(0));
        fleet.node(Fleet.WEB.get(0)).kill();
        fleet.startMissing();
        assertThat(live).isEqualTo(board(Fleet.WEB.get(0)));
        assertThat(live.valueStream()
                        .collect(Collectors.toMap(
                                row -> row.get("username").asText(),
                                row -> row.findValues("submissions").stream()
                                        .mapToLong(JsonNode::asLong)
                                        .sum())))
                .isEqualTo(
                        crowd.sent.stream().collect(Collectors.groupingBy(Crowd.Sent::student, Collectors.counting())));
    }

    private JsonNode board(String node) {
        return fleet.at(node, match.instructor())
                .get(match.path() + "/leaderboard?limit=1000")
                .expect(200)
                .json()
                .required("items");
    }
}
