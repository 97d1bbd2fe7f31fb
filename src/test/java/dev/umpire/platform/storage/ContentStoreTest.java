package dev.umpire.platform.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.platform.Transactions;
import dev.umpire.testing.ServiceTest;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import jakarta.transaction.TransactionalException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class ContentStoreTest extends ServiceTest {
    @Inject
    ContentStore contents;

    private static byte[] integers(int size) {
        String text = new Random(size)
                .ints(size / 5 + 1, 0, 1_000_000_000)
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(" "));
        return Arrays.copyOf(text.getBytes(UTF_8), size);
    }

    private static byte[] noise(int size) {
        byte[] bytes = new byte[size];
        new Random(size).nextBytes(bytes);
        return bytes;
    }

    private Content store(byte[] bytes) {
        return Transactions.call(() -> contents.store(new ByteArrayInputStream(bytes)));
    }

    private long storedSize(Content content) {
        byte[] inRow = content.bytesInRow();
        return inRow != null
                ? inRow.length
                : Long.parseLong(sql("select sum(length(bytes)) from chunks where content = ?", content.chunks())
                        .get(0));
    }

    private void assertHolds(Content content, byte[] bytes) throws IOException {
        assertThat(content.size()).isEqualTo(bytes.length);
        assertThat(contents.open(content).readAllBytes()).isEqualTo(bytes);
        int from = bytes.length * 2 / 3;
        byte[] slice = contents.slice(content, from);
        assertThat(slice).isEqualTo(Arrays.copyOfRange(bytes, from, from + slice.length));
        ContentHead head = new ContentHead(8192);
        String selected = sql(
                        "select encode(" + head.sql("t.x") + ", 'hex')"
                                + " from (select ?::bigint as x_size, ?::bytea as x_bytes, ?::uuid as x_chunks) t",
                        content.size(),
                        content.bytesInRow(),
                        content.chunks())
                .get(0);
        assertThat(head.decode(HexFormat.of().parseHex(selected)))
                .isEqualTo(Arrays.copyOf(bytes, Math.min(8192, bytes.length)));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 1023, 1024, 65_536, 65_537, 131_072, 131_073, 400_000})
    void aContentComesBackAsItWasStored(int size) throws IOException {
        for (byte[] bytes : List.of(integers(size), noise(size), new byte[size])) {
            assertHolds(store(bytes), bytes);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2000, 60_000, 400_000})
    void textShrinksAndNoiseDoesNotGrow(int size) {
        assertThat(storedSize(store(integers(size)))).isLessThan(size * 48L / 100);
        assertThat(storedSize(store("1 2 3 4 5\n".repeat(size / 10).getBytes(UTF_8))))
                .isLessThan(size / 20);
        assertThat(storedSize(store(noise(size)))).isEqualTo(size);
    }

    @Test
    void aTinyContentIsStoredAsItIs() {
        assertThat(store(new byte[1023]).bytesInRow()).isEqualTo(new byte[1023]);
    }

    @Test
    void theRawChunksOfEarlierReleasesAreRead() throws IOException {
        byte[] bytes = integers(1_200_000);
        Content content = new Content();
        content.size = bytes.length;
        content.chunks = UUID.randomUUID();
        int[] starts = {0, 65_537, 65_537 + (1 << 20), bytes.length};
        for (int i = 0; i < 3; i++) {
            sql(
                    "insert into chunks (content, start, bytes) values (?, ?, ?) returning start",
                    content.chunks,
                    starts[i],
                    Arrays.copyOfRange(bytes, starts[i], starts[i + 1]));
        }
        assertHolds(content, bytes);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "delete from chunks",
                "update chunks set bytes = substring(bytes for 999)",
                "update chunks set bytes = set_byte(bytes, 999, 255 - get_byte(bytes, 999))",
                "update chunks set size = size - 1"
            })
    void aDamagedContentFailsRatherThanEndingEarly(String damage) {
        Content content = store(integers(400_000));
        sql(damage + " where content = ? and start = 131072 returning start", content.chunks());
        assertThatThrownBy(() -> contents.open(content).readAllBytes()).isInstanceOf(IOException.class);
    }

    @Test
    void chunksAreWrittenOnlyInATransaction() {
        assertThatThrownBy(() -> contents.store(new ByteArrayInputStream(new byte[70_000])))
                .isInstanceOf(TransactionalException.class);
    }
}
