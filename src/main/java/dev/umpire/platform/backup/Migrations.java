package dev.umpire.platform.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URL;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.flywaydb.core.internal.resolver.ChecksumCalculator;
import org.flywaydb.core.internal.resource.StringResource;

/**
 * This release's scripts for the schema of a backup. Flyway does not run them, since it commits as it goes: a restore
 * that was cut off would leave a schema with no rows, which a server would take for a new installation.
 */
record Migrations(List<String> scripts) {
    static final String HISTORY = "flyway_schema_history";

    /** Flyway's own definition of its history table, whose rows come from the backup. */
    private static final String CREATE_HISTORY = """
            create table flyway_schema_history (
                installed_rank integer       not null constraint flyway_schema_history_pk primary key,
                version        varchar(50),
                description    varchar(200)  not null,
                type           varchar(20)   not null,
                script         varchar(1000) not null,
                checksum       integer,
                installed_by   varchar(100)  not null,
                installed_on   timestamp     not null default now(),
                execution_time integer       not null,
                success        boolean       not null
            );
            create index flyway_schema_history_s_idx on flyway_schema_history (success)""";

    static List<Manifest.Migration> appliedIn(Session session) throws SQLException {
        return session.query(
                "select script, checksum from " + HISTORY + " where success and type = 'SQL' order by installed_rank",
                row -> new Manifest.Migration(FilenameUtils.getName(row.getString(1)), row.getInt(2)));
    }

    /** Refuses a backup with a migration that this release lacks, or has in another form. */
    static Migrations of(Manifest manifest) throws IOException {
        List<String> scripts = new ArrayList<>();
        for (Manifest.Migration migration : manifest.migrations()) {
            URL resource =
                    Thread.currentThread().getContextClassLoader().getResource("db/migration/" + migration.script());
            if (resource == null) {
                throw new BackupFailure("The backup is of a newer schema than this release has: it needs "
                        + migration.script() + ". Restore it with the release that its server ran, or a later one."
                        + " Nothing was changed.");
            }
            String script = IOUtils.toString(resource, UTF_8);
            if (ChecksumCalculator.calculate(new StringResource(script)) != migration.checksum()) {
                throw new BackupFailure("The backup's database had another " + migration.script() + " than this"
                        + " release. Restore it with the release that its server ran. Nothing was changed.");
            }
            scripts.add(script);
        }
        return new Migrations(scripts);
    }

    void apply(Session session) throws SQLException {
        session.execute(CREATE_HISTORY);
        for (String script : scripts) {
            session.execute(script);
        }
    }
}
