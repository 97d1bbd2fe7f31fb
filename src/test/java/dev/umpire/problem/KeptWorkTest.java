package dev.umpire.problem;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.platform.jobs.Job;
import dev.umpire.problem.pool.CaseSupply;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Setter;
import dev.umpire.testing.SmallPackage;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A new revision keeps whatever its changes do not touch. */
@QuarkusTest
class KeptWorkTest extends ServiceTest {
    private static final String STATEMENT = "statement/problem.en.md";
    private static final String OF_PROBLEM = "problem_id = (select id from problems where slug = ?)";

    /** No check would derive it, so a revision that has it took it from the one before. */
    private static final String MARKED_LIMIT = "7777";

    @Inject
    Problems problems;

    @Inject
    CaseSupply supply;

    private static String part(String name, int points, String arguments) {
        return "{name: %s, points: %d, generator: 'generators/make {seed} %s'}".formatted(name, points, arguments);
    }

    private List<String> fill(String slug, String part) throws InterruptedException {
        for (int i = 0; i < 2; i++) {
            supply.addOne(problems.published(slug).chosenPart(part).pool(), Job.Urgency.REQUEST_WAITS);
        }
        assertThat(pool(slug, part)).hasSize(2);
        return pool(slug, part);
    }

    private List<String> pool(String slug, String part) {
        return sql("""
                select convert_from(input_bytes, 'UTF8') from cases c
                join problems p on p.published_revision_id = c.revision_id
                where pooled and slug = ? and part = ? order by c.id""", slug, part);
    }

    @Test
    void onlyThePoolOfAPartThatChangedIsEmptied() throws InterruptedException {
        SmallPackage problem = smallPackage().parts(part("small", 30, "9"), part("large", 70, "99"));
        String slug = publish(problem);
        List<String> small = fill(slug, "small");
        List<String> large = fill(slug, "large");

        publish(problem.file(STATEMENT, "Print what you get.\n"));
        assertThat(pool(slug, "small")).isEqualTo(small);
        assertThat(pool(slug, "large")).isEqualTo(large);

        publish(problem.parts(part("small", 40, "9"), part("large", 60, "999")));
        assertThat(pool(slug, "large")).isEmpty();
        assertThat(student().open(slug, "small").input()).isEqualTo(small.get(0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"generator", "reference", "validator", "constant", "limit"})
    void aChangeToHowCasesAreMadeEmptiesThePool(String change) throws InterruptedException {
        SmallPackage problem = smallPackage();
        String slug = publish(problem);
        fill(slug, "main");

        publish(
                switch (change) {
                    case "generator" -> problem.generator("echo \"1$1\"");
                    case "reference" -> problem.file("submissions/accepted/solve/helper.txt", "new");
                    case "validator" -> problem.inputValidator("exit 42");
                    case "constant" -> problem.problemYaml("constants: {most: 5}\n");
                    default -> problem.problemYaml("limits: {output: 1}\n");
                });

        assertThat(pool(slug, "main")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anOpenAttemptKeepsItsAnswerAndEarnsTheNewPoints(boolean ownValidator) {
        SmallPackage problem = smallPackage().parts(part("main", 100, ""));
        if (ownValidator) {
            problem.outputValidator("[ \"$(cat)\" = \"$(cat \"$2\")\" ] && exit 42; exit 43");
        }
        HeldAttempt attempt = student().open(publish(problem));
        // The reference would never print this, so only the stored answer can accept it.
        sql("""
                update cases set answer_bytes = 'stored', answer_size = 6
                where id = (select case_id from attempts where id = ?::bigint) returning id""", attempt.id());

        publish(problem.file(STATEMENT, "Print what you get.\n").parts(part("main", 60, "")));

        Reply judged = attempt.judged("stored");
        assertThat(judged.field("verdict")).isEqualTo("AC");
        assertThat(judged.field("score")).isEqualTo("60");
    }

    @Test
    void drillsAreKept() {
        SmallPackage problem = smallPackage().drills("echo \"tiny $1\"");
        String drills = "problems/" + publish(problem) + "/drills";
        Client student = student();
        Reply listed = student.get(drills + "?count=1");
        for (int tries = 0; listed.status() == 503 && tries < 5; tries++) {
            listed = student.get(drills + "?count=1");
        }

        publish(problem.file(STATEMENT, "Print what you get.\n"));

        String check = drills + "/" + listed.expect(200).each("id").get(0) + "/check";
        assertThat(student.post(check, listed.each("answer").get(0)).expect(200).field("verdict"))
                .isEqualTo("AC");
    }

    @Test
    void theProgramsAreRunAgainOnlyIfTheyOrUmpireChanged() {
        Setter setter = setter();
        SmallPackage problem = setter.problem().wrongSolution("zero", "echo 0", "It is not alwas 0.");
        problem.remove(STATEMENT);
        Reply first = setter.upload();
        assertThat(first.text()).contains("There is no statement");
        markLimits(setter);

        problem.file(STATEMENT, "Print what you get, $\\nosuch$.\n")
                .file("problem.yaml", "problem_format_version: 2025-09\nname: Say it again\n")
                .file("solution/solution.en.md", "Copy it.")
                .parts("{name: main, points: 100, generator: 'generators/make {seed}'}")
                .setting("tags: [echoes]\ndifficulty: easy\n")
                .wrongSolution("zero", "echo 0", "It is not always 0.");
        Reply second = setter.upload();
        assertThat(latestLimit(setter)).isEqualTo(MARKED_LIMIT);
        assertThat(second.json().get("solutions")).isEqualTo(first.json().get("solutions"));
        assertThat(second.text()).contains("those of revision 1", "KaTeX").doesNotContain("There is no statement");
        assertThat(second.json().get("report"))
                .containsAll(first.json()
                        .get("report")
                        .valueStream()
                        .filter(finding -> !finding.toString().contains("There is no statement"))
                        .toList());

        problem.file(STATEMENT, "Not\0text");
        assertThat(setter.upload().field("status")).isEqualTo("failed");

        problem.file(STATEMENT, "Print it.\n").file("data/sample/1.ans", "8\n");
        assertThat(setter.upload().field("status")).isEqualTo("failed");

        problem.file("data/sample/1.ans", "7\n");
        sql(
                "update revisions set report = jsonb_set(report::jsonb, '{runs,checker}', '\"older\"')::text where "
                        + OF_PROBLEM + " returning id",
                setter.slug());
        setter.pass();
        assertThat(latestLimit(setter)).isNotEqualTo(MARKED_LIMIT);
    }

    private void markLimits(Setter setter) {
        sql(
                "update revisions set time_limit_millis = " + MARKED_LIMIT + " where " + OF_PROBLEM + " returning id",
                setter.slug());
    }

    private String latestLimit(Setter setter) {
        return sql("select time_limit_millis from revisions where " + OF_PROBLEM + " order by id desc", setter.slug())
                .get(0);
    }
}
