package dev.umpire.cli.solve;

import static java.util.Objects.requireNonNull;

import dev.umpire.cli.Failure;
import dev.umpire.cli.TemporaryFolder;
import dev.umpire.cli.client.Remote;
import dev.umpire.cli.client.Request;
import dev.umpire.cli.terminal.JsonOption;
import dev.umpire.cli.terminal.Terminal;
import dev.umpire.grading.counterexample.CounterexampleView;
import dev.umpire.grading.program.ProgramView;
import dev.umpire.grading.submission.Lateness;
import dev.umpire.grading.submission.SubmissionView;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.files.BadSource;
import dev.umpire.judge.files.FolderZip;
import dev.umpire.platform.Environment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Sends a program, and waits for its verdict. */
@Command(
        name = "submit",
        description = {
            "Sends your program to be run on the problem's test cases, and waits for the verdict.",
            "For a rejected program, it then waits up to 20 s for a small input on which it fails.",
            "Exits with 0 when it is accepted or its result is withheld, and else with 1."
        },
        footer = "%nFor example: umpire submit josephus Mine.java")
public final class Submit implements Callable<Integer> {
    /** What {@code --json} prints. The counterexample is null unless the program was run and rejected. */
    record Outcome(
            SubmissionView submission,
            Lateness lateness,
            ProgramView run,
            @Nullable CounterexampleView counterexample,
            String url) {}

    @Parameters(index = "0", paramLabel = "SLUG", description = "The problem.")
    String slug = "";

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "FILE",
            description = "Your source file. Or several, or a folder, or a zip.")
    List<Path> files = new ArrayList<>();

    @Option(names = "--contest", paramLabel = "SLUG", description = "The contest that it is to count in.")
    @Nullable
    String contest;

    @Option(
            names = "--language",
            paramLabel = "CODE",
            description = "Such as java or python3; by default the files' endings decide.")
    @Nullable
    String language;

    @Mixin
    JsonOption format = new JsonOption();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Failure.requireSlug(slug);
        for (Path file : files) {
            if (!(Files.isRegularFile(file) || Files.isDirectory(file)) || !Files.isReadable(file)) {
                throw Failure.usage("Cannot read " + file + ". Name your source file, or its folder.");
            }
        }
        Path first = files.get(0);
        // With an idempotency key and an unchanging copy, the server recognises a retry.
        Path copy = TemporaryFolder.create().resolve("program");
        String name = null;
        if (files.size() > 1 || Files.isDirectory(first)) {
            zip(files, copy);
        } else {
            name = language == null ? nameThatTellsTheLanguage(first) : null;
            Files.copy(first, copy);
        }
        String path = Remote.with("problems/" + slug + "/programs", "language", language);
        path = Remote.with(Remote.with(path, "file_name", name), "contest", contest);
        Remote server = Remote.signedIn(Environment.system());
        Request request = Request.upload("POST", Remote.with(path, "key", UUID.randomUUID()), copy);
        SubmissionView sent = server.read(server.sendWithRetries(request), SubmissionView.class);
        Terminal.note("Submission " + sent.id() + " to " + slug + " ("
                + (sent.contest() == null ? "practice" : "contest " + sent.contest()) + ") is stored.");

        String own = "submissions/" + sent.id();
        ProgramView run;
        try (Terminal terminal = new Terminal()) {
            run = server.pollUntil(own + "/cases", ProgramView.class, ProgramView::pollInterval, view -> {
                terminal.showBriefly(SubmitText.progress(view));
                return view.stage() == ProgramView.Stage.JUDGED || view.stage() == ProgramView.Stage.WITHHELD;
            });
        }
        SubmissionView judged = server.get(own, SubmissionView.class);
        Lateness lateness = server.get(own + "/lateness", Lateness.class);
        if (judged.withheld()) {
            Outcome stored = new Outcome(judged, lateness, run, null, server.url() + "/" + own);
            format.print(stored, () -> SolveText.printWithheld(stored.submission(), stored.url()));
            return ExitCode.OK;
        }
        if (!format.json) {
            // The verdict does not wait for the counterexample.
            SubmitText.printVerdict(judged, lateness, run);
        }
        CounterexampleView counterexample = null;
        if (requireNonNull(judged.verdict()).isRefutable()) {
            counterexample = RemoteCounterexample.await(server, sent.id());
            judged = server.tryGet(own, SubmissionView.class).orElse(judged);
        }
        Outcome outcome = new Outcome(judged, lateness, run, counterexample, server.url() + "/" + own);
        format.print(outcome, () -> SubmitText.printRest(outcome));
        return outcome.submission().verdict() == Verdict.AC ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    static void zip(List<Path> files, Path target) throws IOException {
        try {
            FolderZip.write(files, target);
        } catch (BadSource bad) {
            throw Failure.usage(bad.getMessage());
        }
    }

    private static String nameThatTellsTheLanguage(Path file) {
        String name = file.getFileName().toString();
        if (!name.contains(".")) {
            throw Failure.usage("The name " + name
                    + " does not tell its language. Add --language with its code, such as java or python3.");
        }
        return name;
    }
}
