package dev.umpire.platform.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExistingDatabaseTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            postgresql://ann:secret@db:5433/course | jdbc:postgresql://db:5433/course?user=ann&password=secret
            postgres://ann@[::1]/course?sslmode=require | jdbc:postgresql://[::1]/course?user=ann&sslmode=require
            postgresql://ann:a%40b+c@db/course | jdbc:postgresql://db/course?user=ann&password=a%40b%2Bc
            postgresql://ann:p@ss/${x}&%@db/course | jdbc:postgresql://db/course?user=ann&password=p%40ss%2F%24%7Bx%7D%26%25
            postgresql://a,b/c?connect_timeout=5&target_session_attrs=read-write | jdbc:postgresql://a,b/c?connectTimeout=5&targetServerType=primary
            jdbc:postgresql://db/c?channel_binding=require&keepalives=1&socketTimeout=9 | jdbc:postgresql://db/c?channelBinding=require&tcpKeepAlive=true&socketTimeout=9
            jdbc:postgresql://db/course?password=$x | jdbc:postgresql://db/course?password=%24x
            """)
    void aUrlBecomesOneForJdbc(String url, String jdbc) {
        assertThat(ExistingDatabase.toJdbc(url)).isEqualTo(jdbc);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ssl_mode=require | has the option ssl_mode
            sslcrl=secret.crl | has the option sslcrl
            target_session_attrs=standby | or target_session_attrs=read-write
            password=a&secret | write & as %26
            """)
    void anOptionThatTheDriverWouldIgnoreIsRefused(String option, String complaint) {
        assertThatThrownBy(() -> ExistingDatabase.toJdbc("postgresql://db/course?" + option))
                .hasMessageContaining(complaint)
                .hasMessageNotContaining("secret");
    }

    @Test
    void anotherKindOfUrlIsRefusedWithoutShowingIt() {
        assertThatThrownBy(() -> ExistingDatabase.toJdbc("mysql://ann:secret@db/course"))
                .hasMessageContaining("UMPIRE_DB_URL must look like")
                .hasMessageNotContaining("secret");
    }
}
