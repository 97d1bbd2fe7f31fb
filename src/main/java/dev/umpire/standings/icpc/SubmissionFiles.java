package dev.umpire.standings.icpc;

import dev.umpire.account.Caller;
import dev.umpire.contest.Contest;
import dev.umpire.grading.submission.Kind;
import dev.umpire.grading.submission.StoredSources;
import dev.umpire.grading.submission.Submission;
import dev.umpire.grading.submission.Submissions;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.files.SourceFile;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Downloads;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Serves what was submitted as the one zip that the specification asks for. */
@Singleton
record SubmissionFiles(Submissions submissions, StoredSources sources) {
    /** An output or a game is one file, and the source that came with an output is in the folder {@code source}. */
    Response download(Caller caller, String contestId, long id) throws IOException {
        Submission submission = submissions.stored(caller, id);
        Long own = submission.placement.contestId();
        Contest contest = own == null ? null : Transactions.call(() -> Contest.<Contest>findById(own));
        if (contest == null || !Ids.contest(contest.slug, contest.id).equals(contestId)) {
            throw Refusal.notFound("Submission " + id + " is not in this contest.");
        }
        Map<String, Bytes> files = new LinkedHashMap<>();
        boolean isProgram = submission.kind() instanceof Kind.Program;
        if (!isProgram) {
            files.put("output.txt", sources.content(submission).contents());
        }
        for (SourceFile file : sources.files(submission)) {
            files.put((isProgram ? "" : "source/") + file.path(), file.contents());
        }
        return Downloads.zip(out -> write(files, out), "files");
    }

    private static void write(Map<String, Bytes> files, OutputStream out) throws IOException {
        ZipOutputStream zip = new ZipOutputStream(out);
        for (Map.Entry<String, Bytes> file : files.entrySet()) {
            zip.putNextEntry(new ZipEntry(file.getKey()));
            try (InputStream contents = file.getValue().open()) {
                contents.transferTo(zip);
            }
        }
        zip.finish();
    }
}
