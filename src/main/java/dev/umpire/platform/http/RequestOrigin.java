package dev.umpire.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.MessageDigest;
import java.util.List;
import java.util.Locale;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * Where a request comes from.
 *
 * @param address as far as the trusted proxies vouch for it; null when it is not known
 * @param configKeyHash what Safe Exam Browser sends with each request; null from any other client
 * @param url the address that was asked for; empty without such a hash
 */
public record RequestOrigin(
        @Nullable InetAddress address, @Nullable String configKeyHash, String url) {

    public static final RequestOrigin UNKNOWN = new RequestOrigin(null, null, "");

    public String addressText() {
        return address == null ? "unknown" : NetUtil.toAddressString(address);
    }

    /** Whether the address lies in one of these valid CIDR blocks. */
    public boolean isIn(List<String> blocks) {
        return address != null
                && blocks.stream()
                        .anyMatch(block ->
                                ClientAddresses.block(block).orElseThrow().matches(new InetSocketAddress(address, 0)));
    }

    /** Whether the hash is the SHA-256 of the URL followed by one of these config keys. */
    public boolean provesAnyOf(List<String> configKeys) {
        if (configKeyHash == null) {
            return false;
        }
        byte[] sent = configKeyHash.toLowerCase(Locale.ROOT).getBytes(UTF_8);
        return configKeys.stream()
                .anyMatch(key -> MessageDigest.isEqual(
                        sent, DigestUtils.sha256Hex(url + key).getBytes(UTF_8)));
    }
}
