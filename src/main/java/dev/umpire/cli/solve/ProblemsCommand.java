package dev.umpire.cli.solve;

import dev.umpire.cli.Failure;
import dev.umpire.cli.client.Remote;
import dev.umpire.cli.terminal.Amounts;
import dev.umpire.cli.terminal.JsonOption;
import dev.umpire.cli.terminal.Terminal;
import dev.umpire.cli.terminal.TextTable;
import dev.umpire.platform.Environment;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Lists problems. */
@Command(name = "problems", description = "Lists the problems that you can see, with their parts and points.")
public final class ProblemsCommand implements Callable<Integer> {
    private record Page(
            List<ProblemSummary> items, @Nullable String next) {}

    private record Listing(List<ProblemSummary> items) {}

    @Option(names = "--contest", paramLabel = "SLUG", description = "Only those of this contest.")
    @Nullable
    String contest;

    @Mixin
    JsonOption format = new JsonOption();

    @Override
    public Integer call() throws InterruptedException {
        Remote server = Remote.known(Environment.system());
        ContestSummary chosen = ContestSummary.fetch(server, contest);
        List<ProblemSummary> problems = chosen == null ? all(server) : listedBy(chosen, server);
        format.print(new Listing(problems), () -> print(problems));
        return ExitCode.OK;
    }

    private static List<ProblemSummary> all(Remote server) throws InterruptedException {
        List<ProblemSummary> problems = new ArrayList<>();
        String after = null;
        do {
            Page page = server.get(Remote.with("problems?limit=200", "after", after), Page.class);
            problems.addAll(page.items());
            after = page.next();
        } while (after != null);
        return problems;
    }

    private static List<ProblemSummary> listedBy(ContestSummary contest, Remote server) throws InterruptedException {
        List<ProblemSummary> problems = new ArrayList<>();
        for (String slug : contest.problems()) {
            server.lookUp("problems/" + Failure.requireSlug(slug), ProblemSummary.class)
                    .ifPresent(problems::add);
        }
        return problems;
    }

    private static void print(List<ProblemSummary> problems) {
        if (problems.isEmpty()) {
            Terminal.say("There are no problems to see yet.");
            return;
        }
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("problem", "title", "parts (points)"));
        for (ProblemSummary problem : problems) {
            rows.add(List.of(problem.slug(), problem.title(), parts(problem)));
        }
        TextTable.lines(rows).forEach(System.out::println);
    }

    private static String parts(ProblemSummary problem) {
        boolean programsOnly = !problem.modes().contains("output") && !problem.isGame();
        return problem.parts().stream()
                .map(part -> part.name() + " (" + Amounts.number(part.points()) + ")")
                .collect(Collectors.joining(", ", "", programsOnly ? "; programs only" : ""));
    }
}
