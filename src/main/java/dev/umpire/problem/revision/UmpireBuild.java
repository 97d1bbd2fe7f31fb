package dev.umpire.problem.revision;

import dev.umpire.judge.Bytes;
import dev.umpire.run.Folders;
import dev.umpire.verify.Verifier;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.UUID;
import org.apache.commons.codec.digest.DigestUtils;
import org.jboss.logging.Logger;

/** Tells this build of Umpire from every other, whose check may be stricter or more lenient. */
final class UmpireBuild {
    private static final Logger LOG = Logger.getLogger(UmpireBuild.class);

    /** A hash of Umpire's own code and of the JDK's version, so that nobody has to remember to raise a number. */
    static final String ID = identify();

    private UmpireBuild() {}

    private static String identify() {
        try {
            Path code = Path.of(Verifier.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            StringBuilder digests = new StringBuilder(Runtime.version().toString());
            for (Path file : Folders.files(code)) {
                digests.append(Bytes.of(file).digest());
            }
            return DigestUtils.sha256Hex(digests.toString());
        } catch (IOException | URISyntaxException | RuntimeException e) {
            LOG.warnf("Umpire cannot read its own code, so it reuses only the checks made since this start: %s", e);
            return UUID.randomUUID().toString();
        }
    }
}
