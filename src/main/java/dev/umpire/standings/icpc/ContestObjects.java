package dev.umpire.standings.icpc;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.contest.ContestOutline;
import dev.umpire.judge.OfferedLanguages;
import dev.umpire.platform.Refusal;
import dev.umpire.problem.Outline;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import dev.umpire.scoring.Ranking;
import dev.umpire.scoring.Result;
import dev.umpire.scoring.Round;
import dev.umpire.scoring.Scoring;
import dev.umpire.scoring.Slot;
import dev.umpire.scoring.Task;
import dev.umpire.scoring.time.Period;
import dev.umpire.standings.board.BoardView;
import dev.umpire.standings.board.Row;
import java.text.Collator;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds one contest's API objects, as one viewer may see them at one instant. */
final class ContestObjects {
    private static final List<Clics.Item> JUDGEMENT_TYPES = List.of(
            new Clics.JudgementType("AC", "Accepted", false, true),
            new Clics.JudgementType("WA", "Wrong answer", true, false),
            new Clics.JudgementType("TLE", "Time limit exceeded", true, false),
            new Clics.JudgementType("MLE", "Memory limit exceeded", true, false),
            new Clics.JudgementType("OLE", "Output limit exceeded", true, false),
            new Clics.JudgementType("RTE", "Run-time error", true, false),
            new Clics.JudgementType("CE", "Compile error", false, false),
            new Clics.JudgementType("JE", "Judge error", false, false),
            new Clics.JudgementType(TeamObjects.NO_EFFECT, "Solved in part", false, false));

    private final BoardView view;
    private final Instant now;
    private final ContestOutline outline;
    private final Period period;
    private final TeamObjects teams;

    ContestObjects(BoardView view, Instant now) {
        this.view = view;
        this.now = now;
        this.outline = view.setup().contests().get(0);
        this.period = outline.round().period();
        this.teams = new TeamObjects(view.rules(), view.viewer());
    }

    /**
     * Lists the endpoints and their fields. It reads them from the records by reflection, so it is never out of date.
     */
    static Clics.Access access() {
        List<Clics.Endpoint> endpoints = new ArrayList<>(
                List.of(endpoint("contest", Clics.Contest.class), endpoint("state", Clics.State.class)));
        Stream.of(CollectionKind.values()).forEach(kind -> endpoints.add(endpoint(kind.endpoint(), kind.type())));
        endpoints.add(endpoint("scoreboard", Clics.Scoreboard.class));
        endpoints.add(endpoint("event-feed", Clics.Event.class));
        return new Clics.Access(List.of(), endpoints);
    }

    private static Clics.Endpoint endpoint(String type, Class<?> fields) {
        return new Clics.Endpoint(
                type,
                Stream.of(fields.getRecordComponents())
                        .map(field -> field.getName()
                                .replaceAll("(\\p{Upper})", "_$1")
                                .toLowerCase(Locale.ROOT))
                        .toList());
    }

    TeamObjects teams() {
        return teams;
    }

    /** Tells whether the viewer may see the problems and teams. Before the start, only staff may. */
    boolean isOpen() {
        return view.viewer().staff() || !now.isBefore(period.start());
    }

    private boolean isIcpc() {
        return outline.round().scoring() == Scoring.ICPC;
    }

    /** The API cannot express a thaw before the end, so a contest that thawed early is reported as never frozen. */
    private static @Nullable Instant freezeAt(ContestOutline outline) {
        Instant thawedAt = outline.thawedAt();
        return thawedAt != null && !thawedAt.isAfter(outline.round().period().closesAt()) ? null : outline.freezeAt();
    }

    Clics.Contest contest() {
        return describe(outline);
    }

    static Clics.Contest describe(ContestOutline outline) {
        Round round = outline.round();
        Instant closesAt = round.period().closesAt();
        Instant freezeAt = freezeAt(outline);
        boolean icpc = round.scoring() == Scoring.ICPC;
        return new Clics.Contest(
                Ids.contest(outline.slug(), outline.id()),
                outline.title(),
                Clics.time(round.period().start()),
                Clics.duration(Duration.between(round.period().start(), closesAt)),
                freezeAt == null ? null : Clics.duration(Duration.between(freezeAt, closesAt)),
                icpc ? "pass-fail" : "score",
                icpc ? Clics.minutes(round.penaltyMinutes()) : null);
    }

    /** Results are final once the last extension has run out and nothing on this viewer's board is pending. */
    Clics.State state() {
        Instant frozen = freezeAt(outline);
        Instant thawed = frozen == null ? null : outline.thawedAt();
        Instant finalized = null;
        if (now.isAfter(period.closesAt()) && !view.hasPending()) {
            finalized = view.lastClose(outline.round()).plusMillis(1);
        }
        Instant last = finalized == null || (frozen != null && thawed == null)
                ? null
                : Collections.max(List.of(finalized, requireNonNullElse(thawed, finalized)))
                        .plusMillis(1);
        return new Clics.State(
                past(period.start()),
                past(frozen),
                now.isAfter(period.closesAt()) ? past(period.closesAt()) : null,
                past(thawed),
                past(finalized),
                past(last));
    }

    private @Nullable String past(@Nullable Instant instant) {
        return instant == null || now.isBefore(instant) ? null : Clics.time(instant);
    }

    List<Clics.Item> all(CollectionKind kind) {
        return switch (kind) {
            case JUDGEMENT_TYPES -> JUDGEMENT_TYPES;
            case LANGUAGES -> languages();
            case PROBLEMS -> problems();
            case GROUPS ->
                view.sections().stream()
                        .<Clics.Item>map(name -> new Clics.Group(Ids.group(name), name))
                        .toList();
            case TEAMS ->
                rows("").stream()
                        .<Clics.Item>map(placed -> teams.team(placed.row()))
                        .toList();
            case SUBMISSIONS, JUDGEMENTS ->
                rows("").stream()
                        .flatMap(placed -> teams.of(placed.row()).stream())
                        .filter(kind.type()::isInstance)
                        .sorted(Comparator.comparingLong(item -> Long.parseLong(item.id())))
                        .toList();
            case AWARDS -> awards();
        };
    }

    /** Lists those that the contest takes, and any other that a submission refers to. */
    private List<Clics.Item> languages() {
        Set<String> codes = new LinkedHashSet<>();
        OfferedLanguages.among(outline.languageRules().languages()).forEach(language -> codes.add(language.code()));
        Set<String> used = new TreeSet<>();
        for (Ranking.Placed<Row> placed : rows("")) {
            for (Result result : placed.row().sheet().results()) {
                Optional.ofNullable(result.place().language()).ifPresent(used::add);
            }
        }
        codes.addAll(used);
        List<Clics.Item> languages = new ArrayList<>(
                List.of(new Clics.Language(TeamObjects.LANGUAGE, "Output file", false, List.of("txt"))));
        for (String code : codes) {
            Optional<Language> known = Languages.ofCode(code);
            List<String> endings = known.stream()
                    .flatMap(language -> language.endings().stream())
                    .map(ending -> ending.substring(1))
                    .toList();
            languages.add(new Clics.Language(code, known.map(Language::name).orElse(code), false, endings));
        }
        return languages;
    }

    List<Ranking.Placed<Row>> rows(String section) {
        return isOpen() ? view.whole(section).placed() : List.of();
    }

    private Task taskOf(Outline problem) {
        return view.rules().task(new Slot(outline.id(), problem.problemId()));
    }

    private List<Outline> shownProblems() {
        return isOpen() ? outline.problems() : List.of();
    }

    private List<Clics.Item> problems() {
        List<Clics.Item> problems = new ArrayList<>();
        for (Outline problem : shownProblems()) {
            int ordinal = problems.size();
            problems.add(new Clics.Problem(
                    Ids.problem(taskOf(problem)),
                    label(ordinal),
                    problem.title(),
                    ordinal,
                    problem.parts().size(),
                    isIcpc() ? null : taskOf(problem).fullScore()));
        }
        return problems;
    }

    /** Returns the labels A to Z, then AA, AB and so on. */
    private static String label(int ordinal) {
        return (ordinal < 26 ? "" : label(ordinal / 26 - 1)) + (char) ('A' + ordinal % 26);
    }

    private List<Clics.Item> awards() {
        List<Long> leaders = isOpen() ? view.leaders().stream().map(Row::id).toList() : List.of();
        List<Clics.Item> awards = new ArrayList<>(List.of(award("winner", "Winner", leaders)));
        for (Outline problem : shownProblems()) {
            Task task = taskOf(problem);
            awards.add(award(
                    Ids.FIRST_TO_SOLVE + Ids.problem(task),
                    "First to solve " + problem.title(),
                    view.firstSolversOf(task.slot())));
        }
        return awards;
    }

    private Clics.Award award(String id, String citation, Collection<Long> participants) {
        return new Clics.Award(
                id,
                citation,
                participants.stream().map(view::publicIdOf).sorted().toList());
    }

    /** Builds the scoreboard of one group, or of everybody if the group is null. */
    Clics.Scoreboard scoreboard(@Nullable String groupId) {
        String section = groupId == null
                ? ""
                : view.sections().stream()
                        .filter(name -> Ids.group(name).equals(groupId))
                        .findFirst()
                        .orElseThrow(() -> Refusal.notFound("There is no group " + Refusal.quote(groupId) + "."));
        Collator alphabet = Collator.getInstance(Locale.US);
        List<Clics.Line> lines = rows(section).stream()
                .sorted(Comparator.<Ranking.Placed<Row>>comparingInt(Ranking.Placed::rank)
                        .thenComparing(
                                placed -> view.viewer().nameOf(placed.row().person()), alphabet))
                .map(teams::line)
                .toList();
        return new Clics.Scoreboard(Clics.time(now), teams.contestTime(now), state(), lines);
    }
}
