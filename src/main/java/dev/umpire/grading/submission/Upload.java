package dev.umpire.grading.submission;

import dev.umpire.judge.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.IOUtils;

/**
 * Bytes that a student has sent.
 *
 * @param digest their SHA-256, by which a retry is recognised
 */
@SuppressWarnings("ArrayRecordComponent") // Uploads are never compared.
public record Upload(Bytes bytes, long size, byte[] digest) {
    public static Upload of(Bytes bytes) throws IOException {
        MessageDigest digest = DigestUtils.getSha256Digest();
        try (InputStream all = new DigestInputStream(bytes.open(), digest)) {
            return new Upload(bytes, IOUtils.consume(all), digest.digest());
        }
    }
}
