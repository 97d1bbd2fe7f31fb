package dev.umpire.platform.backup;

import static java.util.Objects.requireNonNull;

import java.util.List;

/**
 * What a backup holds. Old files must stay readable: only add to these records, or else raise {@link #FORMAT}.
 *
 * @param release of the Umpire that wrote it
 * @param taken the time of the snapshot, in ISO 8601
 * @param migrations those that the database had, in order
 */
public record Manifest(
        int format,
        String release,
        String taken,
        List<Migration> migrations,
        List<Table> tables,
        List<Sequence> sequences) {
    static final int FORMAT = 1;

    /** A migration as Flyway recorded it, without the script's folder. */
    public record Migration(String script, int checksum) {}

    /** The columns are in the order of a row's fields. */
    public record Table(String name, List<String> columns, long rows) {}

    /** The arguments of {@code setval}. */
    public record Sequence(String name, long value, boolean called) {}

    public Manifest {
        requireNonNull(release, "release");
        requireNonNull(taken, "taken");
        migrations = List.copyOf(migrations);
        tables = List.copyOf(tables);
        sequences = List.copyOf(sequences);
    }

    public long rows() {
        return tables.stream().mapToLong(Table::rows).sum();
    }
}
