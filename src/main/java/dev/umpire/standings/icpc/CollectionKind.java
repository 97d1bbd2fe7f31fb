package dev.umpire.standings.icpc;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The endpoints that are collections. Each comes after the collections that it refers to. */
enum CollectionKind {
    JUDGEMENT_TYPES(Clics.JudgementType.class),
    LANGUAGES(Clics.Language.class),
    PROBLEMS(Clics.Problem.class),
    GROUPS(Clics.Group.class),
    TEAMS(Clics.Team.class),
    SUBMISSIONS(Clics.Submission.class),
    JUDGEMENTS(Clics.Judgement.class),
    AWARDS(Clics.Award.class);

    private final Class<? extends Clics.Item> type;

    CollectionKind(Class<? extends Clics.Item> type) {
        this.type = type;
    }

    static Optional<CollectionKind> at(String endpoint) {
        return Stream.of(values())
                .filter(kind -> kind.endpoint().equals(endpoint))
                .findFirst();
    }

    static CollectionKind of(Clics.Item item) {
        return Stream.of(values())
                .filter(kind -> kind.type.isInstance(item))
                .findFirst()
                .orElseThrow();
    }

    String endpoint() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    Class<? extends Clics.Item> type() {
        return type;
    }
}
