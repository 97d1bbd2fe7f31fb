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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Lists problems. */
@Command(name = "problems", description = "Lists the problems that you can see, with their parts, points and tags.")
public final class ProblemsCommand implements Callable<Integer> {
    private record Page(
            List<ProblemSummary> items, @Nullable String next) {}

    private record Listing(List<ProblemSummary> items) {}

    @Option(names = "--contest", paramLabel = "SLUG", description = "Only those of this contest.")
    @Nullable
    String contest;

    @Parameters(paramLabel = "WORD", description = "Only those with all these words in their title, tags or statement.")
    List<String> words = new ArrayList<>();

    @Option(names = "--tag", paramLabel = "TAG", description = "Only those with this tag. It may be repeated.")
    List<String> tags = new ArrayList<>();

    @Option(names = "--difficulty", paramLabel = "LEVEL", description = "Only those that are easy, medium or hard.")
    @Nullable
    String difficulty;

    @Mixin
    JsonOption format = new JsonOption();

    @Override
    public Integer call() throws InterruptedException {
        Remote server = Remote.known(Environment.system());
        ContestSummary chosen = ContestSummary.fetch(server, contest);
        List<ProblemSummary> problems = chosen == null ? found(server) : listedBy(chosen, server);
        if (chosen != null && isSearch()) {
            problems.retainAll(found(server));
        }
        format.print(new Listing(problems), () -> print(problems));
        return ExitCode.OK;
    }

    private boolean isSearch() {
        return !words.isEmpty() || !tags.isEmpty() || difficulty != null;
    }

    private List<ProblemSummary> found(Remote server) throws InterruptedException {
        String path = Remote.with("problems?limit=200", "difficulty", difficulty);
        path = Remote.with(path, "search", words.isEmpty() ? null : String.join(" ", words));
        path = Remote.with(path, "tag", tags.isEmpty() ? null : String.join(",", tags));
        List<ProblemSummary> problems = new ArrayList<>();
        String after = null;
        do {
            Page page = server.get(Remote.with(path, "after", after), Page.class);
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

    private void print(List<ProblemSummary> problems) {
        if (problems.isEmpty()) {
            Terminal.say(isSearch() ? "No problem matches." : "There are no problems to see yet.");
            return;
        }
        List<List<String>> rows = new ArrayList<>();
        int columns =
                problems.stream().allMatch(problem -> classification(problem).isEmpty()) ? 3 : 4;
        rows.add(List.of("problem", "title", "parts (points)", "difficulty and tags")
                .subList(0, columns));
        for (ProblemSummary problem : problems) {
            rows.add(List.of(problem.slug(), problem.title(), parts(problem), classification(problem))
                    .subList(0, columns));
        }
        TextTable.lines(rows).forEach(System.out::println);
    }

    private static String classification(ProblemSummary problem) {
        return Stream.concat(
                        Stream.ofNullable(problem.difficulty()),
                        Stream.ofNullable(problem.tags()).flatMap(List::stream))
                .collect(Collectors.joining(", "));
    }

    private static String parts(ProblemSummary problem) {
        boolean programsOnly = !problem.modes().contains("output") && !problem.isGame();
        return problem.parts().stream()
                .map(part -> part.name() + " (" + Amounts.number(part.points()) + ")")
                .collect(Collectors.joining(", ", "", programsOnly ? "; programs only" : ""));
    }
}
