package dev.umpire.course;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.OldSchema;
import dev.umpire.testing.ServiceTest;
import io.quarkus.test.junit.QuarkusTest;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

/** What the upgrade makes of accounts, seats and links from before seats needed a claim. */
@QuarkusTest
class StoredSeatsTest extends ServiceTest {
    private static final String ROWS = """
            insert into stored.accounts values
                (1, 'made', 'Made', 'STUDENT', null, now(), null),
                (2, 'registered', 'Registered', 'STUDENT', 'hash', now(), 'Owl'),
                (3, 'joined', 'Joined', 'STUDENT', 'hash', now(), null),
                (4, 'twice', 'Twice', 'STUDENT', 'hash', now(), null),
                (5, 'anonymous-0123456789ab', 'anonymous-0123456789ab', 'STUDENT', 'hash', now(), null);
            insert into stored.courses values (1, 'one', 'One', 'UTC'), (2, 'two', 'Two', 'UTC');
            insert into stored.members values
                (1, 1, 'STUDENT', true, 'Made', '', '', '', 'made', ''),
                (1, 2, 'STUDENT', false, 'Real', '', '', '', 'registered', ''),
                (1, 3, 'STUDENT', false, 'Joined', '', '', '', '', ''),
                (1, 4, 'STUDENT', true, 'Twice', '', '', '', 'twice', ''),
                (2, 4, 'STUDENT', false, 'Twice', '', '', '', 'twice', '');
            insert into stored.password_links select id, id, now() from stored.accounts where id in (1, 4, 5);
            insert into stored.tokens (account_id, digest, created_at) select id, id, now() from stored.accounts;
            """;

    @Test
    void everySeatStaysAndStaffAreAskedAboutThoseThatNoRosterMade() throws SQLException {
        try (OldSchema old = new OldSchema(database, "7")) {
            old.execute(ROWS);
            old.migrate("9");
            assertThat(sql("select account_id from stored.members where seat = 'STUDENT' order by 1"))
                    .containsExactly("1", "2", "3", "4", "4");
            assertThat(sql("select login from stored.members where unconfirmed and login <> ''"))
                    .containsExactly("registered");
            assertThat(sql("select username from stored.accounts where from_roster order by id"))
                    .containsExactly("made", "registered", "twice");
            assertThat(sql("select account_id from stored.members where alias_shown"))
                    .containsExactly("2");
            assertThat(sql("select distinct pseudonym_key from stored.accounts"))
                    .hasSize(5);
            assertThat(sql("select account_id from stored.password_links")).containsExactly("1");
            assertThat(sql("select id from stored.accounts where anonymised and password_hash is null"))
                    .containsExactly("5");
            assertThat(sql("select account_id from stored.tokens order by 1")).containsExactly("1", "2", "3", "4");
        }
    }
}
