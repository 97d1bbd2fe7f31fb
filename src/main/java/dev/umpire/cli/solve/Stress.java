package dev.umpire.cli.solve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.cli.Failure;
import dev.umpire.cli.TemporaryFolder;
import dev.umpire.cli.client.Remote;
import dev.umpire.cli.client.Request;
import dev.umpire.cli.terminal.Amounts;
import dev.umpire.cli.terminal.JsonOption;
import dev.umpire.cli.terminal.StandardStream;
import dev.umpire.cli.terminal.Terminal;
import dev.umpire.cli.terminal.TextTable;
import dev.umpire.grading.drill.DrillShrinking.ShrinkRun;
import dev.umpire.grading.drill.DrillVerdict;
import dev.umpire.grading.drill.DrillView;
import dev.umpire.judge.Verdict;
import dev.umpire.platform.Environment;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the student's program on drills, smallest first, until it gets one wrong, and shrinks that one. */
@Command(
        name = "stress",
        description = {
            "Runs your program on tiny inputs, and shrinks the first that it gets wrong.",
            "Nothing is submitted. Exits with 0 when it gets all right, and else with 1."
        },
        customSynopsis = "umpire stress SLUG [--contest=SLUG] [OPTION...] -- COMMAND...",
        footer = "%nFor example: umpire stress josephus -- python3 mine.py")
public final class Stress implements Callable<Integer> {
    /**
     * What {@code stress} reports.
     *
     * @param failure null when every drill passed
     * @param shrunk whether the failure is smaller than the drill that it was cut from
     */
    record Result(
            String problem,
            int drills,
            int passed,
            @Nullable Miss failure,
            boolean shrunk) {}

    /** An input that the program got wrong, and how. */
    record Miss(String input, String answer, String output, String reason) {}

    private record Listing(List<DrillView> items) {}

    private static final int MOST = 200;
    private static final int LARGEST_OUTPUT = 128 << 10;
    private static final int LINES_SHOWN = 40;

    @Parameters(index = "0", paramLabel = "SLUG", description = "The problem.")
    String slug = "";

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "COMMAND",
            description = "Your program and its arguments. It reads standard input.")
    List<String> command = new ArrayList<>();

    @Option(names = "--contest", paramLabel = "SLUG", description = "The contest that you are working for.")
    @Nullable
    String contest;

    @Option(names = "--count", paramLabel = "N", description = "How many drills to try, up to 200 (${DEFAULT-VALUE}).")
    int count = 100;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "When to stop a run (${DEFAULT-VALUE}).")
    int timeout = 10;

    @Mixin
    SaveOptions copies = new SaveOptions();

    @Mixin
    JsonOption format = new JsonOption();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Failure.requireSlug(slug);
        if (count < 1 || count > MOST || timeout < 1) {
            throw Failure.usage("--count must be from 1 to " + MOST + ", and --timeout 1 or more.");
        }
        copies.requireWritable();
        LocalProgram program = LocalProgram.of(command);
        Remote server = Remote.signedIn(Environment.system());
        Path folder = TemporaryFolder.create();
        List<DrillView> drills = fetch(server);
        Result result = stress(server, program, drills, folder);
        format.print(result, () -> print(result));
        return result.failure() == null ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private Result stress(Remote server, LocalProgram program, List<DrillView> drills, Path folder)
            throws IOException, InterruptedException {
        try (Terminal terminal = new Terminal()) {
            for (int passed = 0; passed < drills.size(); passed++) {
                terminal.show("Running your program on drills: " + (passed + 1) + " of " + drills.size());
                DrillView drill = drills.get(passed);
                ShrinkRun run = run(program, drill.input(), folder);
                String printed = requireNonNull(run.output());
                Optional<String> reason = Optional.ofNullable(run.fault());
                if (reason.isEmpty() && !printed.equals(drill.answer())) {
                    reason = objection(server, drill, folder.resolve("output"));
                }
                if (reason.isPresent()) {
                    Optional<Miss> smaller = shrink(server, program, drill, run, folder);
                    Miss miss = smaller.orElse(new Miss(drill.input(), drill.answer(), printed, reason.get()));
                    return new Result(slug, drills.size(), passed, miss, smaller.isPresent());
                }
            }
        }
        return new Result(slug, drills.size(), drills.size(), null, false);
    }

    /** Gives a smaller failure than the drill's, if there is one, and saves the copies of whichever is reported. */
    private Optional<Miss> shrink(Remote server, LocalProgram program, DrillView drill, ShrinkRun failed, Path folder)
            throws IOException, InterruptedException {
        Map<String, Path> folders = new HashMap<>(Map.of(drill.input(), folder));
        RemoteShrinking shrinking = new RemoteShrinking(server, pathOf(drill, "shrink"), input -> {
            Path own = Files.createTempDirectory(folder, "run");
            folders.put(input, own);
            return run(program, input, own);
        });
        Optional<Miss> smaller = shrinking
                .from(failed)
                .map(found -> new Miss(
                        requireNonNull(found.input()),
                        requireNonNull(found.expected()),
                        requireNonNull(found.output()),
                        requireNonNull(found.message())))
                .filter(miss -> !miss.input().equals(drill.input()) && folders.containsKey(miss.input()));
        Path reported = smaller.map(miss -> folders.get(miss.input())).orElse(folder);
        copies.saveInput(reported.resolve("input"));
        copies.saveOutput(reported.resolve("output"));
        return smaller;
    }

    private String pathOf(DrillView drill, String action) {
        return Remote.with("problems/" + slug + "/drills/" + drill.id() + "/" + action, "contest", contest);
    }

    private List<DrillView> fetch(Remote server) throws InterruptedException {
        String path = Remote.with("problems/" + slug + "/drills?count=" + count, "contest", contest);
        Request.Answer answer = server.sendWithRetries(Request.get(path));
        // The 503's message counts the drills that are ready, so keep waiting while it changes.
        for (String last = "";
                answer.status() == 503 && !server.complaintOf(answer).equals(last); ) {
            last = server.complaintOf(answer);
            answer = server.sendWithRetries(Request.get(path));
        }
        List<DrillView> drills = server.read(answer, Listing.class).items();
        if (drills.isEmpty()) {
            throw Failure.refused("The problem " + slug + " has no drills.");
        }
        return drills;
    }

    /** Leaves the files {@code input} and {@code output} in the folder. */
    private ShrinkRun run(LocalProgram program, String input, Path folder) throws IOException, InterruptedException {
        Path output = folder.resolve("output");
        long started = System.nanoTime();
        LocalRun run = program.run(
                Files.writeString(folder.resolve("input"), input),
                output,
                LARGEST_OUTPUT,
                () -> System.nanoTime() - started > TimeUnit.SECONDS.toNanos(timeout));
        try (InputStream bytes = Files.newInputStream(output)) {
            return new ShrinkRun(
                    input,
                    new String(bytes.readNBytes(LARGEST_OUTPUT), UTF_8),
                    run.fault().orElse(null));
        }
    }

    /** Asks the server to judge the output, since only it knows whether other answers are right too. */
    private Optional<String> objection(Remote server, DrillView drill, Path output) throws InterruptedException {
        String path = pathOf(drill, "check");
        DrillVerdict judged =
                server.read(server.sendWithRetries(Request.upload("POST", path, output)), DrillVerdict.class);
        if (judged.verdict() == Verdict.JE) {
            throw Failure.refused("The judge failed on your program's output for a drill. Tell your instructor.");
        }
        return judged.verdict() == Verdict.AC
                ? Optional.empty()
                : Optional.of(requireNonNullElse(judged.message(), "The output is wrong."));
    }

    private void print(Result result) {
        Miss miss = result.failure();
        if (miss == null) {
            System.out.println(StandardStream.OUT.paint(
                    StandardStream.Style.GOOD,
                    "Your program gets "
                            + (result.drills() == 1 ? "the one drill" : "all " + result.drills() + " drills")
                            + " right."));
            Terminal.say("If it is still rejected, look for what only large inputs show, such as an overflow.");
            return;
        }
        System.out.println(StandardStream.OUT.paint(
                StandardStream.Style.BAD,
                "The smallest drill that your program gets wrong is number " + (result.passed() + 1) + " of "
                        + result.drills() + "." + (result.shrunk() ? " It also fails on this smaller input." : "")));
        Terminal.say(miss.reason() + "\n\nInput:\n" + miss.input().stripTrailing() + "\n");
        List<String> right = miss.answer().lines().toList();
        List<String> yours = miss.output().lines().toList();
        List<List<String>> rows = new ArrayList<>(List.of(List.of("line", "a right answer", "your output")));
        int lines = Math.max(right.size(), yours.size());
        for (int i = 0; i < Math.min(lines, Math.max(right.size(), LINES_SHOWN)); i++) {
            rows.add(List.of(
                    Integer.toString(i + 1),
                    i < right.size() ? right.get(i) : "",
                    i < yours.size() ? StringUtils.abbreviate(yours.get(i), 200) : ""));
        }
        TextTable.lines(rows).forEach(System.out::println);
        if (lines >= rows.size()) {
            Terminal.say("... and " + Amounts.count(lines - rows.size() + 1L, "more line", "more lines"));
        }
    }
}
