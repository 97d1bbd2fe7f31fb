package dev.umpire.platform.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.platform.CannotStart;
import dev.umpire.platform.Environment;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClientAddressesTest {
    private static ClientAddresses behind(String proxies) {
        return new ClientAddresses(new Environment(Map.of("UMPIRE_TRUSTED_PROXIES", proxies)::get));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''              | 127.0.0.1       | 192.0.2.1                        | 127.0.0.1
            10.0.0.0/8      | 198.51.100.1    | 192.0.2.1                        | 198.51.100.1
            10.0.0.0/8      | 10.1.2.3        | 192.0.2.1                        | 192.0.2.1
            10.0.0.0/8      | 10.1.2.3        | 203.0.113.9, 192.0.2.1, 10.0.0.7 | 192.0.2.1
            10.0.0.0/8      | 10.1.2.3        | 192.0.2.1:4711                   | 192.0.2.1
            10.0.0.0/8      | 10.1.2.3        | 192.0.2.1, unknown               | 10.1.2.3
            10.0.0.0/8      | 10.1.2.3        | ''                               | 10.1.2.3
            127.0.0.1, ::1  | 0:0:0:0:0:0:0:1 | ::ffff:192.0.2.1                 | 192.0.2.1
            ::1             | 198.51.100.1    | 192.0.2.1                        | 198.51.100.1
            """)
    void onlyATrustedProxyIsBelieved(String proxies, String peer, String header, String client) {
        assertThat(behind(proxies).of(peer, List.of(header))).isEqualTo(client);
    }

    @Test
    void anIpv6NetworkIsOneClient() {
        ClientAddresses addresses = behind("10.0.0.1");
        assertThat(addresses.of("2001:db8:0:1::1", List.of()))
                .isEqualTo(addresses.of("10.0.0.1", List.of("[2001:db8:0:1:ffff::2]:4711")))
                .isNotEqualTo(addresses.of("2001:db8:0:2::1", List.of()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"proxy.example.edu", "10.0.0.0/33", "10.0.0/8", "10.0.0.0/"})
    void whatIsNoBlockStopsTheStart(String block) {
        assertThatThrownBy(() -> behind("127.0.0.1, " + block))
                .isInstanceOf(CannotStart.class)
                .hasMessageContaining("'" + block + "'");
    }
}
