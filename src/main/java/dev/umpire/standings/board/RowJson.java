package dev.umpire.standings.board;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.umpire.scoring.Ranking;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.PooledByteBufAllocator;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.apache.commons.io.function.Uncheck;

/** Writes rows as JSON. Each row is serialised once and cached, since only its rank differs from page to page. */
@Singleton
public record RowJson(ObjectMapper json) {
    /** A row's JSON from just after its rank. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared or changed.
    record Rendered(byte[] tail, long fingerprint) {}

    /** A page whose rows have been serialised. */
    public record Prepared(BoardView.Rows rows, List<Rendered> rendered) {
        /** Returns the ETag. It is a hash of the page alone, so it is the same on every node and leaks nothing. */
        public String tag() {
            Fingerprint print = new Fingerprint().add(String.valueOf(rows.next()));
            for (int i = 0; i < rendered.size(); i++) {
                print.add(rows.placed().get(i).rank()).add(rendered.get(i).fingerprint());
            }
            return '"' + HexFormat.of().toHexDigits(print.value()) + '"';
        }

        /** Writes the page to a pooled buffer that the caller must release. It can add each row's position. */
        public ByteBuf json(boolean positions) {
            int size = FRAME;
            for (Rendered row : rendered) {
                size += FRAME + row.tail().length;
            }
            ByteBuf out = PooledByteBufAllocator.DEFAULT.directBuffer(size);
            out.writeCharSequence("{\"items\":[", US_ASCII);
            byte[] head = {};
            for (int i = 0; i < rendered.size(); i++) {
                Ranking.Placed<Row> placed = rows.placed().get(i);
                if (positions
                        || i < 2
                        || placed.rank() != rows.placed().get(i - 1).rank()) {
                    String position = positions ? "\"position\":" + placed.position() + "," : "";
                    head = ((i == 0 ? "{" : ",{") + position + "\"rank\":" + placed.rank()).getBytes(US_ASCII);
                }
                out.writeBytes(head).writeBytes(rendered.get(i).tail());
            }
            out.writeCharSequence(
                    "],\"next\":" + (rows.next() == null ? "null" : '"' + rows.next() + '"') + "}", US_ASCII);
            return out;
        }
    }

    /** An upper bound on the bytes that are written around one row, or around the page. */
    private static final int FRAME = 48;

    private static final int HEAD = "{\"rank\":0".length();

    public Prepared prepare(BoardView view, BoardView.Rows rows) {
        List<Rendered> rendered = new ArrayList<>(rows.placed().size());
        for (Ranking.Placed<Row> placed : rows.placed()) {
            rendered.add(rendered(placed.row(), view));
        }
        return new Prepared(rows, rendered);
    }

    private Rendered rendered(Row row, BoardView view) {
        if (row.hasAlias() && view.viewer().seesUsernameOf(row.person())) {
            Rendered own = row.privateJson;
            if (own == null) {
                own = render(row, row.person().username(), view);
                row.privateJson = own;
            }
            return own;
        }
        Rendered known = row.json;
        if (known == null) {
            known = render(row, row.person().publicName(), view);
            row.json = known;
        }
        return known;
    }

    private Rendered render(Row row, String name, BoardView view) {
        byte[] whole = Uncheck.get(
                () -> json.writeValueAsBytes(row.standing(0, name, view.setup().scope())));
        byte[] tail = Arrays.copyOfRange(whole, HEAD, whole.length);
        return new Rendered(tail, new Fingerprint().add(tail).value());
    }
}
