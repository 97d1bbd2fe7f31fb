package dev.umpire.platform.postgres;

import dev.umpire.platform.CannotStart;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.postgresql.PGProperty;

/** Translates libpq's URL options for the JDBC driver, which would silently ignore even those for security. */
final class UrlOptions {
    /** The driver's names for options whose values are the same. */
    private static final Map<String, String> RENAMED = Map.of(
            "application_name", "ApplicationName",
            "channel_binding", "channelBinding",
            "connect_timeout", "connectTimeout",
            "gssencmode", "gssEncMode",
            "krbsrvname", "kerberosServerName",
            "sslnegotiation", "sslNegotiation");

    private static final Map<String, String> TRANSLATED = Map.of(
            "keepalives=0", "tcpKeepAlive=false",
            "keepalives=1", "tcpKeepAlive=true",
            "load_balance_hosts=disable", "loadBalanceHosts=false",
            "load_balance_hosts=random", "loadBalanceHosts=true",
            "target_session_attrs=any", "targetServerType=any",
            "target_session_attrs=primary", "targetServerType=primary",
            "target_session_attrs=read-write", "targetServerType=primary");

    /** The driver reads these as libpq does, though it does not list them. */
    private static final Set<String> SHARED = Set.of("host", "port", "dbname");

    private UrlOptions() {}

    /** Translates a URL's query string. */
    static String forDriver(String options) {
        return Stream.of(StringUtils.split(options, '&'))
                .map(UrlOptions::translate)
                .collect(Collectors.joining("&"));
    }

    private static String translate(String option) {
        String name = StringUtils.substringBefore(option, "=");
        if (PGProperty.forName(name) != null || SHARED.contains(name)) {
            return option;
        }
        if (RENAMED.containsKey(name)) {
            return RENAMED.get(name) + option.substring(name.length());
        }
        String translated = TRANSLATED.get(option);
        if (translated == null) {
            throw CannotStart.badSetting("UMPIRE_DB_URL " + complaint(option, name));
        }
        return translated;
    }

    private static String complaint(String option, String name) {
        List<String> allowed = TRANSLATED.keySet().stream()
                .filter(known -> known.startsWith(name + "="))
                .sorted()
                .toList();
        if (!allowed.isEmpty()) {
            return "has a value of " + name + " that Umpire cannot use. Write " + String.join(" or ", allowed) + ".";
        }
        // Anything else may be the rest of a password.
        return option.matches("[A-Za-z_]{1,40}=.*")
                ? "has the option " + name + ", which the JDBC driver would ignore. Remove it."
                : "has an option that is not of the form name=value. In a password, write & as %26.";
    }
}
