package dev.umpire.platform.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.platform.CannotStart;
import java.net.URL;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** A database that is not ours to stop, such as the one that {@code UMPIRE_DB_URL} names. */
final class ExistingDatabase implements Database {
    /** The password takes all up to the last {@code @}, so that one pasted without percent-encoding mostly works. */
    private static final Pattern URL = Pattern.compile("postgres(?:ql)?://(?:(?<user>[^:/?]*)(?::(?<password>.*))?@)?"
            + "(?<hosts>[^@/?]*)(?:/(?<name>[^?@]*))?(?:\\?(?<options>.*))?");

    private final String jdbcUrl;

    ExistingDatabase(String jdbcUrl) {
        this.jdbcUrl = jdbcUrl;
    }

    /** Connects once, so that a wrong address or password gives one line and not a page of stack traces. */
    static ExistingDatabase connect(String url) {
        String jdbcUrl = toJdbc(url.strip());
        Properties options = new Properties();
        options.setProperty("loginTimeout", "15");
        try (Connection connection = new org.postgresql.Driver().connect(jdbcUrl, options);
                Statement statement = connection.createStatement();
                ResultSet encoding = statement.executeQuery("show server_encoding")) {
            int version = connection.getMetaData().getDatabaseMajorVersion();
            if (version < OLDEST_VERSION) {
                throw new CannotStart("UMPIRE_DB_URL names a PostgreSQL " + version + ". Umpire needs version "
                        + OLDEST_VERSION + " or later.");
            }
            if (!encoding.next() || !encoding.getString(1).equals("UTF8")) {
                throw new CannotStart("The database of UMPIRE_DB_URL cannot hold every name. Create it with: createdb"
                        + " --encoding=UTF8 --template=template0");
            }
            return new ExistingDatabase(jdbcUrl);
        } catch (SQLException e) {
            String cause = String.valueOf(e.getMessage()).replace(jdbcUrl, "(hidden)");
            throw new CannotStart("The database of UMPIRE_DB_URL cannot be used: " + cause, e);
        }
    }

    /** The result has no dollar sign, which Quarkus would take for the start of an expression. */
    static String toJdbc(String url) {
        if (url.startsWith("jdbc:postgresql:")) {
            String options = UrlOptions.forDriver(StringUtils.substringAfter(url, "?"));
            return (StringUtils.substringBefore(url, "?") + (options.isEmpty() ? "" : "?" + options))
                    .replace("$", "%24");
        }
        Matcher parts = URL.matcher(url);
        if (!parts.matches()) {
            throw CannotStart.badSetting("UMPIRE_DB_URL must look like postgresql://user:password@host:5432/database,"
                    + " or be a URL that starts with jdbc:postgresql:");
        }
        List<String> options = new ArrayList<>();
        for (String name : List.of("user", "password")) {
            if (parts.group(name) != null) {
                options.add(name + "=" + asQueryValue(parts.group(name)));
            }
        }
        if (parts.group("options") != null) {
            options.add(parts.group("options"));
        }
        String hosts = parts.group("hosts").isEmpty() ? "localhost" : parts.group("hosts");
        return toJdbc("jdbc:postgresql://" + hosts + "/" + requireNonNullElse(parts.group("name"), "") + "?"
                + String.join("&", options));
    }

    /** Re-encodes a user name or password, in which a plus sign and a stray percent sign are literal. */
    private static String asQueryValue(String written) {
        String escaped = written.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25");
        return URLEncoder.encode(URLDecoder.decode(escaped, UTF_8), UTF_8);
    }

    @Override
    public String jdbcUrl() {
        return jdbcUrl;
    }

    @Override
    public void close() {}
}
