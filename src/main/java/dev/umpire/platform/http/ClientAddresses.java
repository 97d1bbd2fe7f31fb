package dev.umpire.platform.http;

import dev.umpire.platform.CannotStart;
import dev.umpire.platform.Environment;
import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import io.netty.util.NetUtil;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Finds where a request comes from, also behind the reverse proxies that {@value #SETTING} names. */
@Singleton
public final class ClientAddresses {
    private static final Logger LOG = Logger.getLogger(ClientAddresses.class);
    private static final String SETTING = "UMPIRE_TRUSTED_PROXIES";
    private static final Pattern BLOCK = Pattern.compile("([^/]+)(?:/(\\d{1,3}))?");

    /** Some proxies add the client's port: {@code 192.0.2.1:4711} or {@code [2001:db8::1]:4711}. */
    private static final Pattern WITH_PORT = Pattern.compile("([\\d.]+|\\[.+\\]):\\d+");

    private final List<IpSubnetFilterRule> proxies;
    private final AtomicBoolean warned = new AtomicBoolean();

    public ClientAddresses(Environment environment) {
        this.proxies = trustedProxies(environment);
    }

    public static List<IpSubnetFilterRule> trustedProxies(Environment environment) {
        return Pattern.compile("[,\\s]+")
                .splitAsStream(environment.text(SETTING).orElse(""))
                .filter(block -> !block.isEmpty())
                .map(text -> block(text)
                        .orElseThrow(() -> CannotStart.badSetting(
                                SETTING + " must list CIDR blocks, such as 127.0.0.1/32,10.0.0.0/8. '" + text
                                        + "' is not one.")))
                .toList();
    }

    /** Parses a CIDR block or a single address. */
    public static Optional<IpSubnetFilterRule> block(String text) {
        Matcher parts = BLOCK.matcher(text);
        InetAddress address = parts.matches() ? parse(parts.group(1)) : null;
        if (address != null) {
            int bits = address.getAddress().length * Byte.SIZE;
            int prefix = parts.group(2) == null ? bits : Integer.parseInt(parts.group(2));
            if (prefix <= bits) {
                return Optional.of(new IpSubnetFilterRule(address, prefix, IpFilterRuleType.ACCEPT));
            }
        }
        return Optional.empty();
    }

    /** Parses an IP address without any DNS lookup. Returns null for anything else. */
    private static @Nullable InetAddress parse(String text) {
        Matcher withPort = WITH_PORT.matcher(text);
        return NetUtil.createInetAddressFromIpAddressString(withPort.matches() ? withPort.group(1) : text);
    }

    /**
     * Returns the client's key for rate limits: its IPv4 address, or its IPv6 network, since one host has a whole /64.
     */
    public String of(HttpServerRequest request) {
        return of(request.remoteAddress().hostAddress(), request.headers().getAll("X-Forwarded-For"));
    }

    String of(String peer, List<String> forwardedFor) {
        InetAddress client = client(peer, forwardedFor);
        if (client == null) {
            return peer;
        }
        return client instanceof Inet6Address
                ? HexFormat.of().formatHex(client.getAddress(), 0, 8) + "/64"
                : client.getHostAddress();
    }

    public RequestOrigin originOf(HttpServerRequest request) {
        String hash = request.getHeader("X-SafeExamBrowser-ConfigKeyHash");
        return new RequestOrigin(
                client(request.remoteAddress().hostAddress(), request.headers().getAll("X-Forwarded-For")),
                hash,
                hash == null ? "" : Api.origin(request) + request.uri());
    }

    private @Nullable InetAddress client(String peer, List<String> forwardedFor) {
        InetAddress client = parse(peer);
        if (client == null) {
            return null;
        }
        String[] hops = StringUtils.split(String.join(",", forwardedFor), ", \t");
        if (hops.length > 0 && proxies.isEmpty() && !warned.getAndSet(true)) {
            LOG.warnf(
                    "%s sends X-Forwarded-For. If it is your proxy, name it in %s, or all its clients count as one address.",
                    peer, SETTING);
        }
        // Read from the right: each proxy appends, and the client may have forged everything further left.
        for (int i = hops.length - 1; i >= 0 && isProxy(client); i--) {
            InetAddress hop = parse(hops[i]);
            if (hop == null) {
                break;
            }
            client = hop;
        }
        return client;
    }

    private boolean isProxy(InetAddress address) {
        return proxies.stream().anyMatch(proxy -> proxy.matches(new InetSocketAddress(address, 0)));
    }
}
