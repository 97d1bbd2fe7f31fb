package dev.umpire.grading.replay;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Caller;
import dev.umpire.contest.Contests;
import dev.umpire.course.Seat;
import dev.umpire.grading.submission.StoredSources;
import dev.umpire.grading.submission.Submission;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.files.SourceFile;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Downloads;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Zips a contest's sources as {@code problem/username/file}, so that a problem's folder has one submission per student. */
@Singleton
public record SourceArchives(Contests contests, StoredSources sources) {
    /** One program. The part is null for a submission of the kind program. */
    record Entry(
            long id,
            String problem,
            String username,
            @Nullable String part) {}

    /** Selects the latest of the best submissions for each student, problem and part. */
    private static final String BEST = """
            select distinct on (p.slug, u.username, s.part) s.id, p.slug, u.username, s.part
            from submissions s join accounts u on u.id = s.account_id join problems p on p.id = s.problem_id
                 left join judgements j on j.submission_id = s.id and j.is_current
            where s.contest_id = ?1 and not s.by_staff and (s.source_name is not null or s.kind = 'PROGRAM')
            order by p.slug, u.username, s.part nulls first, coalesce(j.score, 0) desc, s.id desc""";

    public Response download(Caller caller, String slug) {
        List<Entry> entries = contests.read(
                caller,
                slug,
                Seat.ASSISTANT,
                "download its sources",
                contest -> Queries.select(Entry.class, BEST, contest.id).list());
        return Downloads.zip(out -> write(entries, out), slug + "-sources");
    }

    /** Writes the archive. A student often sends the same program for several parts, so duplicates are skipped. */
    private void write(List<Entry> entries, OutputStream out) throws IOException {
        ZipOutputStream zip = new ZipOutputStream(out);
        Set<String> written = new HashSet<>();
        for (Entry entry : entries) {
            Submission submission = Transactions.call(() -> Submission.findById(entry.id()));
            List<SourceFile> files = sources.files(submission);
            String folder = entry.problem() + "/" + entry.username() + "/";
            if (written.add(folder + digestOf(files))) {
                String stem = folder + requireNonNullElse(entry.part(), "program") + "-" + entry.id();
                for (SourceFile file : files) {
                    ZipEntry next = new ZipEntry(stem + (files.size() == 1 ? ending(file) : "/" + file.path()));
                    next.setTime(submission.submittedAt.toEpochMilli());
                    zip.putNextEntry(next);
                    try (InputStream text = normalized(file).open()) {
                        text.transferTo(zip);
                    }
                }
            }
        }
        zip.finish();
    }

    private static Bytes normalized(SourceFile file) throws IOException {
        return file.isText() ? file.contents().decoded() : file.contents();
    }

    private static String digestOf(List<SourceFile> files) throws IOException {
        StringBuilder digests = new StringBuilder();
        for (SourceFile file : files) {
            digests.append(normalized(file).digest());
        }
        return DigestUtils.sha256Hex(digests.toString());
    }

    /** Returns the file's extension. The student chose the name, so anything but letters and digits becomes ".txt". */
    private static String ending(SourceFile file) {
        String ending = StringUtils.substringAfterLast(file.name(), ".");
        return ending.matches("[A-Za-z0-9]{1,8}") ? "." + ending : ".txt";
    }
}
