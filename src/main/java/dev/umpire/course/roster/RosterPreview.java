package dev.umpire.course.roster;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.account.Caller;
import dev.umpire.course.Course;
import dev.umpire.course.rosterfile.RosterFile;
import dev.umpire.platform.Queries;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Records what one person saw in a preview of one file, so that the import can be refused if the course has changed.
 */
record RosterPreview(long courseId, long accountId, String fileDigest, String stateDigest) {
    static RosterPreview of(Course course, Caller caller, RosterFile file, RosterImport roster) {
        return new RosterPreview(
                course.id,
                caller.accountId(),
                digest(file.rows().stream().map(String::valueOf)),
                digest(roster.state()));
    }

    private static String digest(Stream<String> lines) {
        MessageDigest digest = DigestUtils.getSha256Digest();
        lines.forEachOrdered(line -> digest.update((line + "\n").getBytes(UTF_8)));
        return HexFormat.of().formatHex(digest.digest());
    }

    void store() {
        Queries.update("""
                        insert into roster_previews values (?1, ?2, ?3, ?4)
                        on conflict (course_id, account_id, file_digest) do update set state_digest = ?4""", courseId, accountId, fileDigest, stateDigest);
    }

    /** Deletes the stored preview of this file, and returns whether it was out of date. */
    boolean takeOutdated() {
        return Queries.select(Boolean.class, """
                        with taken as (
                            delete from roster_previews where course_id = ?1 and account_id = ?2 and file_digest = ?3
                            returning state_digest)
                        select exists (select from taken where state_digest <> ?4)""", courseId, accountId, fileDigest, stateDigest)
                .getSingleResult();
    }
}
