package dev.umpire.cli.author;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.cli.Failure;
import dev.umpire.cli.client.Remote;
import dev.umpire.cli.terminal.JsonOption;
import dev.umpire.cli.terminal.Terminal;
import dev.umpire.cli.terminal.TextTable;
import dev.umpire.grading.rejudge.Rejudge;
import dev.umpire.grading.rejudge.RejudgeView;
import dev.umpire.grading.rejudge.Rejudges;
import dev.umpire.platform.Environment;
import dev.umpire.verify.Progress;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Previews a rejudge, or ends one. */
@Command(
        name = "rejudge",
        description = {
            "Judges a problem's stored submissions again by its published revision.",
            "With a slug it shows who gains and who loses, and changes nothing until you apply that."
        },
        customSynopsis = {
            "umpire rejudge SLUG [--contest=SLUG]",
            "   or: umpire rejudge --apply=ID [--lower-nobody] [--reason=TEXT]",
            "   or: umpire rejudge --discard=ID"
        })
public final class RejudgeCommand implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "SLUG", description = "The problem to preview a rejudge of.")
    @Nullable
    String slug;

    @Option(names = "--contest", paramLabel = "SLUG", description = "Only what was sent in this contest.")
    @Nullable
    String contest;

    @Option(names = "--apply", paramLabel = "ID", description = "Apply that preview.")
    @Nullable
    Long apply;

    @Option(names = "--lower-nobody", description = "Leave out every change for the worse.")
    boolean lowerNobody;

    @Option(names = "--reason", paramLabel = "TEXT", description = "Why, for the logs of the contests that it changes.")
    @Nullable
    String reason;

    @Option(names = "--discard", paramLabel = "ID", description = "Give that preview up.")
    @Nullable
    Long discard;

    @Mixin
    JsonOption format = new JsonOption();

    @Override
    public Integer call() throws InterruptedException {
        if (Stream.of(slug, apply, discard).filter(Objects::nonNull).count() != 1
                || ((lowerNobody || reason != null) && apply == null)
                || (contest != null && slug == null)) {
            throw Failure.usage(
                    "Give a slug (perhaps with --contest), or --apply (perhaps with --lower-nobody and --reason), or --discard.");
        }
        Remote server = Remote.signedIn(Environment.system());
        if (slug != null) {
            RejudgeView preview = preview(
                    server,
                    "problems/" + Failure.requireSlug(slug) + "/rejudges"
                            + (contest == null ? "" : "?contest=" + Failure.requireSlug(contest)));
            format.print(preview, () -> print(preview));
        } else if (apply != null) {
            RejudgeView applied = server.post(
                    "rejudges/" + apply + "/apply", new Rejudges.Decision(lowerNobody, reason), RejudgeView.class);
            format.print(applied, () -> Terminal.say("Applied rejudge " + apply + ". " + summary(applied)));
        } else {
            RejudgeView discarded = server.post("rejudges/" + discard + "/discard", null, RejudgeView.class);
            format.print(discarded, () -> Terminal.say("Discarded rejudge " + discard + "."));
        }
        return ExitCode.OK;
    }

    private static RejudgeView preview(Remote server, String address) throws InterruptedException {
        long id = server.post(address, null, RejudgeView.class).id();
        try (Terminal terminal = new Terminal()) {
            return server.pollUntil("rejudges/" + id, RejudgeView.class, view -> {
                terminal.show(Progress.describe("Rejudging", view.done(), view.total()));
                return view.status() != Rejudge.Status.RUNNING;
            });
        }
    }

    private static void print(RejudgeView preview) {
        long id = preview.id();
        print(
                preview.changes(),
                List.of("submission", "student", "part", "before", "after"),
                change -> List.of(
                        Long.toString(change.submission()),
                        change.username(),
                        requireNonNullElse(change.part(), "(program)"),
                        change.before() + " " + change.scoreBefore(),
                        change.after() + " " + change.scoreAfter()));
        print(
                preview.kept(),
                List.of("submission", "student", "part", "keeps", "because"),
                kept -> List.of(
                        Long.toString(kept.submission()),
                        kept.username(),
                        requireNonNullElse(kept.part(), "(program)"),
                        kept.verdict(),
                        StringUtils.abbreviate(StringUtils.normalizeSpace(kept.reason()), 160)));
        print(preview.grades());
        System.out.println("Rejudge " + id + " by revision " + preview.revision() + " is "
                + preview.status().label() + ". " + summary(preview));
        RejudgeView.GradeChanges spared = preview.withLowerNobody();
        if (spared != null && !spared.equals(preview.grades())) {
            System.out.println("With --lower-nobody, students who gain: " + spared.gaining() + ".");
            print(spared);
        }
        if (!preview.kept().isEmpty()) {
            System.out.println(
                    preview.kept().size()
                            + " could not be judged again. To include them, first publish a revision that has their parts and accepts their inputs.");
        }
        if (!preview.shownTo().isEmpty()) {
            System.out.println(
                    "Applying shows this hidden revision to the students of " + String.join(", ", preview.shownTo())
                            + (preview.contest() == null
                                    ? ". If it is a later term's, rejudge only that term's contest."
                                    : "."));
        }
        System.out.println("Nothing has changed yet. To go on: umpire rejudge --apply " + id + " [--lower-nobody]");
    }

    private static void print(RejudgeView.GradeChanges grades) {
        print(
                grades.students(),
                List.of("student", "points before", "points after"),
                student -> List.of(
                        student.username() + (student.contest() == null ? "" : " in " + student.contest()),
                        student.before().toPlainString(),
                        student.after().toPlainString()));
        grades.fullScores()
                .forEach(full -> System.out.println("The full score of " + full.contest() + " goes from "
                        + full.before().toPlainString() + " to " + full.after().toPlainString() + "."));
    }

    private static <T> void print(List<T> items, List<String> heading, Function<T, List<String>> row) {
        if (!items.isEmpty()) {
            TextTable.print(
                    Stream.concat(Stream.of(heading), items.stream().map(row)).toList());
        }
    }

    private static String summary(RejudgeView view) {
        return "Submissions that change: " + view.changes().size() + " of " + view.total() + ". Students who gain: "
                + view.grades().gaining() + ". Who lose: " + view.grades().losing() + ".";
    }
}
