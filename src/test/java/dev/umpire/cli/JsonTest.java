package dev.umpire.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import dev.umpire.cli.client.Json;
import dev.umpire.judge.Verdict;
import dev.umpire.problem.revision.CheckStatus;
import dev.umpire.problem.revision.RevisionView;
import dev.umpire.problemformat.Finding;
import dev.umpire.verify.SolutionTable;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
    record Sample(long someId, @Nullable List<Instant> times) {}

    @Test
    void agreesWithJacksonsOwnMapping() throws IOException {
        ObjectMapper jackson = JsonMapper.builder()
                .addModule(new JavaTimeModule())
                .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
                .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
                .build();
        SolutionTable.Row row = new SolutionTable.Row("a.py", List.of(new SolutionTable.Cell(Verdict.WA, 0.25)), 1.5);
        RevisionView revision = new RevisionView(
                "median",
                2,
                CheckStatus.FAILED,
                null,
                List.of(Finding.error("é/\"1\".in", "two\nlines")),
                new SolutionTable(List.of("sample"), List.of(row)),
                false,
                null,
                "ada",
                Instant.parse("2027-03-01T09:00:00.123456Z"),
                null);
        assertThat(Json.read(jackson.writeValueAsBytes(revision), RevisionView.class))
                .isEqualTo(revision);
        assertThat(jackson.readTree(Json.write(revision)))
                .isEqualTo(jackson.readTree(jackson.writeValueAsBytes(revision)));
    }

    @Test
    void skipsWhatANewerServerAdds() throws IOException {
        assertThat(Json.read("{\"new\": [{\"some_id\": 1}], \"some_id\": 2}".getBytes(UTF_8), Sample.class))
                .isEqualTo(new Sample(2, null));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "<html>",
                "[]",
                "{}",
                "{\"some_id\": \"one\"}",
                "{\"some_id\": {}}",
                "{\"some_id\": 1, \"times\": [",
                "{\"some_id\": 1, \"times\": [\"noon\"]}"
            })
    void refusesAnyOtherShape(String document) {
        assertThatIOException().isThrownBy(() -> Json.read(document.getBytes(UTF_8), Sample.class));
    }
}
