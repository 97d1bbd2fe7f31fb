package dev.umpire.grading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import io.quarkus.test.junit.QuarkusTest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class OutputFormsTest extends ServiceTest {
    private static final String[] FORM = {"Content-Type", "multipart/form-data; boundary=cut"};
    private static final String[] GZIP = {"Content-Encoding", "gzip"};

    private HeldAttempt attempt;

    @BeforeEach
    void openAnAttempt() {
        attempt = student()
                .open(publish(smallPackage().answer("a+b=100%%\\n").problemYaml("limits: {output: 1, code: 1}")));
    }

    private static byte[] gzip(byte[] plain) throws IOException {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(zipped)) {
            out.write(plain);
        }
        return zipped.toByteArray();
    }

    /** Each character of a value stands for one byte. */
    private static String field(String disposition, String value) {
        return "--cut\r\nContent-Disposition: form-data; " + disposition + "\r\n\r\n" + value + "\r\n";
    }

    private static byte[] form(String... fields) {
        return (String.join("", fields) + "--cut--\r\n").getBytes(ISO_8859_1);
    }

    private Reply stored(Reply submission, String what) {
        return attempt.student().get("submissions/" + submission.field("id") + "/" + what);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"application/x-www-form-urlencoded", "application/json", "text/plain; charset=utf-16", "junk"})
    void theBodyIsTheOutputWhateverItsType(String type) {
        assertThat(attempt.submit("a+b=100%".getBytes(UTF_8), "Content-Type", type)
                        .field("verdict"))
                .isEqualTo("AC");
    }

    @Test
    void everyWrappingOfAnOutputIsTheSameSubmission() throws IOException {
        byte[] output = "\uFEFFa+b=100%\r\n".getBytes(StandardCharsets.UTF_16LE);
        byte[] form = form(
                field("name=\"source\"; filename=\"\"", ""),
                field("name=\"output\"; filename=\"o.txt\"", new String(output, ISO_8859_1)));
        Reply first = attempt.submit(gzip(output), GZIP).expect(201);
        assertThat(first.field("verdict")).isEqualTo("AC");
        assertThat(stored(first, "content").bytes()).isEqualTo(output);
        assertThat(List.of(
                        attempt.submit(output),
                        attempt.submit(form, FORM),
                        attempt.submit(gzip(form), FORM[0], FORM[1], GZIP[0], GZIP[1])))
                .allSatisfy(again -> assertThat(again.expect(200).field("id")).isEqualTo(first.field("id")));
    }

    @Test
    void aLargeOutputComesBackWholeAndARetryLeavesNothingBehind() {
        byte[] output = new byte[1 << 20];
        new Random(1).nextBytes(output);
        Reply submission = attempt.submit(form(field("name=output", new String(output, ISO_8859_1))), FORM)
                .expect(201);
        assertThat(stored(submission, "content").bytes()).isEqualTo(output);
        List<String> chunks = sql("select count(*) from chunks");
        attempt.submit(output).expect(200);
        assertThat(sql("select count(*) from chunks")).isEqualTo(chunks);
    }

    @Test
    void theSourceIsKeptUnderItsName() {
        String name = new String("dir/Zoë; 1.py".getBytes(UTF_8), ISO_8859_1);
        Reply submission = attempt.submit(
                form(field("name=\"source\"; filename=\"" + name + "\"", "print(1)"), field("name=\"output\"", "1")),
                FORM);
        Reply source = stored(submission.expect(201), "source");
        assertThat(source.text()).isEqualTo("print(1)");
        assertThat(source.header("Content-Disposition")).isEqualTo("attachment; filename*=UTF-8''Zo%C3%AB%3B%201.py");
        stored(attempt.submit("2"), "source").refusal(404);
    }

    @Test
    void aBadWrappingIsNamedAndCostsNoTry() throws IOException {
        byte[] zipped = gzip("a+b=100%".getBytes(UTF_8));
        String output = field("name=\"output\"", "a+b=100%");
        assertThat(attempt.submit("plain".getBytes(UTF_8), GZIP).refusal(400)).contains("gzip");
        assertThat(attempt.submit(Arrays.copyOf(zipped, zipped.length - 5), GZIP)
                        .refusal(400))
                .contains("cut short");
        assertThat(attempt.submit(gzip(new byte[(1 << 20) + 1]), GZIP).refusal(413))
                .contains("1 MiB");
        assertThat(attempt.submit(gzip(new byte[0]), GZIP).refusal(422)).contains("empty");
        assertThat(attempt.submit(zipped, "Content-Encoding", "br").refusal(415))
                .contains("'br'");
        assertThat(attempt.submit(output.getBytes(UTF_8), FORM).refusal(400)).contains("cut short");
        assertThat(attempt.submit(form(output), "Content-Type", "multipart/form-data")
                        .refusal(400))
                .contains("form");
        assertThat(attempt.submit(form(field("name=\"file\"", "1")), FORM).refusal(422))
                .contains("no field named output");
        assertThat(attempt.submit(form(output, output), FORM).refusal(422)).contains("two fields");
        assertThat(attempt.submit(form(output, field("name=source", "x".repeat(1025))), FORM)
                        .refusal(413))
                .contains("source", "1 KiB");
        assertThat(attempt.triesLeft()).isEqualTo(10);
        assertThat(data.scratch()).isDirectoryNotContaining("glob:**/spool*");
    }

    @Test
    void aStudentsStorageIsLimited() {
        HeldAttempt roomy = student().open(publish(smallPackage().problemYaml("limits: {output: 40}")));
        roomy.submit(new byte[36 << 20]).expect(201);
        assertThat(roomy.submit(new byte[35 << 20]).refusal(413)).contains("70 MiB");
        int inputAndAnswer = 2 * roomy.input().length();
        roomy.submit(new byte[(34 << 20) - inputAndAnswer - 3]).expect(201);
        roomy.submit("12").expect(201);
        roomy.submit("34").refusal(413);
        roomy.submit("5").expect(201);
        assertThat(roomy.triesLeft()).isEqualTo(6);
    }
}
