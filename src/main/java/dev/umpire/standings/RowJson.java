package dev.umpire.standings;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.umpire.scoring.Ranking;
import jakarta.inject.Singleton;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/**
 * Writes rows as JSON. A row is serialised once and then only copied, as all that differs from page to page is its
 * rank.
 */
@Singleton
final class RowJson {
    /** A row's JSON from just after its rank. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared or changed.
    record Rendered(byte[] tail, long fingerprint) {}

    /** A page that is ready to be copied together. */
    record Prepared(BoardView.Rows rows, List<Rendered> rendered) {
        /** From the page alone, so that it is the same on every node and tells nothing that the page does not. */
        String tag() {
            Fingerprint print = new Fingerprint().add(String.valueOf(rows.next()));
            for (int i = 0; i < rendered.size(); i++) {
                print.add(rows.placed().get(i).rank()).add(rendered.get(i).fingerprint());
            }
            return '"' + HexFormat.of().toHexDigits(print.value()) + '"';
        }

        /** As a list. With {@code positions}, each item also has its place from 0. */
        byte[] json(boolean positions) {
            List<byte[]> pieces = new ArrayList<>(2 * rendered.size() + 2);
            pieces.add("{\"items\":[".getBytes(US_ASCII));
            for (int i = 0; i < rendered.size(); i++) {
                Ranking.Placed<Row> placed = rows.placed().get(i);
                String position = positions ? "\"position\":" + placed.position() + "," : "";
                pieces.add(((i == 0 ? "{" : ",{") + position + "\"rank\":" + placed.rank()).getBytes(US_ASCII));
                pieces.add(rendered.get(i).tail());
            }
            pieces.add(("],\"next\":" + (rows.next() == null ? "null" : '"' + rows.next() + '"') + "}")
                    .getBytes(US_ASCII));
            ByteBuffer whole = ByteBuffer.allocate(
                    pieces.stream().mapToInt(piece -> piece.length).sum());
            pieces.forEach(whole::put);
            return whole.array();
        }
    }

    private static final int HEAD = "{\"rank\":0".length();

    private final ObjectMapper json;

    RowJson(ObjectMapper json) {
        this.json = json;
    }

    Prepared prepare(BoardView view, BoardView.Rows rows) {
        List<Rendered> rendered = new ArrayList<>(rows.placed().size());
        for (Ranking.Placed<Row> placed : rows.placed()) {
            rendered.add(rendered(placed.row(), view));
        }
        return new Prepared(rows, rendered);
    }

    private Rendered rendered(Row row, BoardView view) {
        String name = view.viewer().nameOf(row.person());
        if (!name.equals(row.person().publicName())) {
            return render(row, name, view);
        }
        Rendered known = row.json;
        if (known == null) {
            known = render(row, name, view);
            row.json = known;
        }
        return known;
    }

    private Rendered render(Row row, String name, BoardView view) {
        try {
            byte[] whole =
                    json.writeValueAsBytes(row.standing(0, name, view.setup().scope()));
            byte[] tail = Arrays.copyOfRange(whole, HEAD, whole.length);
            return new Rendered(tail, new Fingerprint().add(tail).value());
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
