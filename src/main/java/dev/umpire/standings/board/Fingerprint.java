package dev.umpire.standings.board;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.scoring.Result;
import dev.umpire.scoring.Rules;
import dev.umpire.scoring.Sheet;
import dev.umpire.scoring.Tally;
import java.math.BigDecimal;
import java.time.Instant;
import org.apache.commons.codec.digest.MurmurHash3;

/** A 64-bit hash that is the same on every node. It names states, and is no defence against forgery. */
final class Fingerprint {
    private long value = 1;

    /** Of all that a table shows of a student. Ids and the username behind an alias must stay out of it. */
    static long of(Person person, Sheet sheet, Tally tally, Rules rules) {
        Fingerprint print = new Fingerprint().add(person.publicName());
        person.sections().forEach(print::add);
        print.add(tally.score())
                .add(tally.adjustment())
                .add(tally.solved())
                .add(tally.penalty())
                .add(tally.reachedAt());
        for (Tally.Cell cell : tally.cells()) {
            Instant solvedAt = cell.solvedAt();
            print.add(cell.task().slug().hashCode())
                    .add(cell.score())
                    .add(cell.submissions())
                    .add(cell.pending());
            print.add(solvedAt == null ? -1 : cell.solvedMinute());
        }
        for (Result result : sheet.results()) {
            Result.Mark mark = result.mark();
            if (rules.task(result.place().slot()).shown()) {
                print.add(result.at())
                        .add(result.judgedAtMillis())
                        .add(mark == null ? 0 : mark.verdict().hashCode());
            }
        }
        return print.value;
    }

    Fingerprint add(long number) {
        value = (value ^ number) * 0x9E3779B97F4A7C15L;
        value ^= value >>> 29;
        return this;
    }

    Fingerprint add(String text) {
        return add(text.getBytes(UTF_8));
    }

    Fingerprint add(byte[] bytes) {
        return add(MurmurHash3.hash128x64(bytes)[0]);
    }

    private Fingerprint add(BigDecimal points) {
        return add(Math.round(points.doubleValue() * 100));
    }

    private Fingerprint add(Instant instant) {
        return add(instant.getEpochSecond()).add(instant.getNano());
    }

    long value() {
        return value;
    }
}
