package dev.umpire.campus.platform;

import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.KeyUse;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import dev.umpire.account.Caller;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import jakarta.inject.Singleton;
import java.util.List;
import org.apache.commons.lang3.function.Failable;

/**
 * Our signing keys. Three are published: the next, the one that signs, and the last. So an LMS that caches the set knows a
 * key before it is used, and still knows it just after.
 */
@Singleton
public final class ToolKeys {
    /** The id of the key that signs. */
    public record SigningKey(String keyId) {}

    private static final int BITS = 2048;
    private static final int PUBLISHED = 3;

    /** Returns the public keys as a JWK set. */
    public String published() {
        return new JWKSet(List.<JWK>copyOf(all())).toString(true);
    }

    public RSAKey signing() {
        return all().get(1);
    }

    public SigningKey rotate(Caller caller) {
        caller.requireAdmin("rotate the keys");
        String next = all().get(0).getKeyID();
        Transactions.run(() -> {
            add();
            Sql.execute(
                    "delete from lti_keys where id not in (select id from lti_keys order by id desc limit ?)",
                    PUBLISHED);
        });
        return new SigningKey(next);
    }

    /** Signs a message to an LMS. */
    public String sign(JWTClaimsSet claims) {
        RSAKey key = signing();
        SignedJWT token = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.RS256)
                        .type(JOSEObjectType.JWT)
                        .keyID(key.getKeyID())
                        .build(),
                claims);
        return Failable.call(() -> {
            token.sign(new RSASSASigner(key));
            return token.serialize();
        });
    }

    /** Lists the keys, newest first. The first two are made when they are first needed. */
    private static List<RSAKey> all() {
        List<RSAKey> stored = stored();
        return !stored.isEmpty()
                ? stored
                : Transactions.call(() -> {
                    Transactions.lock("lti keys");
                    if (stored().isEmpty()) {
                        add();
                        add();
                    }
                    return stored();
                });
    }

    private static List<RSAKey> stored() {
        return Sql.read(
                "select jwk from lti_keys order by id desc limit ?",
                row -> Failable.call(() -> RSAKey.parse(row.getString(1))),
                PUBLISHED);
    }

    private static void add() {
        RSAKey key = Failable.call(() -> new RSAKeyGenerator(BITS)
                .keyUse(KeyUse.SIGNATURE)
                .algorithm(JWSAlgorithm.RS256)
                .keyIDFromThumbprint(true)
                .generate());
        Sql.execute("insert into lti_keys (jwk) values (?)", key.toJSONString());
    }
}
