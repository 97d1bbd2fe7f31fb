package dev.umpire.cli.solve;

import dev.umpire.account.Profile;
import dev.umpire.cli.Failure;
import dev.umpire.cli.client.Remote;
import dev.umpire.cli.terminal.JsonOption;
import dev.umpire.platform.Environment;
import dev.umpire.standings.board.Standing;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Shows a leaderboard. */
@Command(name = "leaderboard", description = "Shows the overall leaderboard or a contest's, and your own row.")
public final class Leaderboard implements Callable<Integer> {
    /**
     * Some rows of a board.
     *
     * @param frozen whether these rows leave out what was sent since the freeze, which for staff they never do
     * @param you the caller's row, among the items or not; null if they have none
     * @param more whether rows follow the last item
     */
    record Excerpt(
            @Nullable String contest,
            boolean frozen,
            List<Standing> items,
            boolean more,
            @Nullable Standing you) {}

    private record Page(List<Standing> items, @Nullable String next) {}

    private static final int LARGEST_PAGE = 1000;

    @Option(names = "--contest", paramLabel = "SLUG", description = "That contest's board.")
    @Nullable
    String contest;

    @Option(names = "--around", paramLabel = "NAME", description = "The rows around that student, not the top.")
    @Nullable
    String around;

    @Option(names = "--limit", paramLabel = "N", description = "How many rows to show (${DEFAULT-VALUE}).")
    int limit = 20;

    @Mixin
    JsonOption format = new JsonOption();

    @Override
    public Integer call() throws InterruptedException {
        if (limit < 1) {
            throw Failure.usage("--limit must be 1 or more.");
        }
        Remote server = Remote.known(Environment.system());
        ContestSummary chosen = ContestSummary.fetch(server, contest);
        String path = contest == null ? "leaderboard" : "contests/" + contest + "/leaderboard";
        Page rows = rows(server, path);
        Excerpt board = new Excerpt(
                contest,
                chosen != null && chosen.frozen() && !chosen.role().isStaff(),
                rows.items(),
                rows.next() != null,
                server.isSignedIn() ? ownRow(server, path, rows.items()) : null);
        format.print(board, () -> BoardText.print(board, chosen));
        return ExitCode.OK;
    }

    private Page rows(Remote server, String path) throws InterruptedException {
        // A student who is overtaken between two requests appears on both pages.
        Map<String, Standing> rows = new LinkedHashMap<>();
        String after = null;
        do {
            String sized = Remote.with(path, "limit", Math.min(limit - rows.size(), LARGEST_PAGE));
            Page page = server.get(
                    after == null ? Remote.with(sized, "around", around) : Remote.with(sized, "after", after),
                    Page.class);
            for (Standing row : page.items()) {
                rows.putIfAbsent(row.username(), row);
            }
            after = page.next();
        } while (after != null && rows.size() < limit);
        return new Page(List.copyOf(rows.values()), after);
    }

    private static @Nullable Standing ownRow(Remote server, String path, List<Standing> shown)
            throws InterruptedException {
        String me = server.get("me", Profile.class).username();
        for (Standing row : shown) {
            if (row.username().equals(me)) {
                return row;
            }
        }
        return server.lookUp(Remote.with(path + "?limit=1", "around", me), Page.class)
                .flatMap(page -> page.items().stream().findFirst())
                .orElse(null);
    }
}
