package dev.umpire.grading.counterexample;

import static java.util.Objects.requireNonNull;

import dev.umpire.counterexample.Counterexample;
import dev.umpire.counterexample.SearchResult;
import dev.umpire.platform.StoredJson;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** The search for a counterexample to one judgement. {@link SearchQueue} and {@link SearchJob} change it. */
@Entity
@Immutable
@Table(name = "searches")
public class StoredSearch extends PanacheEntityBase {
    /** How a search has ended. */
    enum Ending {
        FOUND,
        NOTHING,
        /** What it found is also in an open input. */
        WITHHELD,
        /** The student's allowance was used up, or the judge failed. */
        PUT_OFF
    }

    /** SQL that joins the judgement {@code j} to its search {@code f}, and to the hint {@code g} of that one's group. */
    public static final String JOINS = """
            left join searches f on f.judgement_id = j.id
            left join group_hints g on g.problem_id = f.problem_id and g.input_key = f.input_key""";

    /** The submission's hint after {@link #JOINS}, in SQL or HQL. An owner's stands before the one that was found. */
    public static final String HINT = "coalesce(g.hint || ' ' || coalesce(j.hint, f.hint), g.hint, j.hint, f.hint)";

    @Id
    long judgementId;

    long problemId;
    long accountId;
    boolean asked;

    /** How often a job has begun it since it was queued. */
    int starts;

    /** Null while it waits or runs. */
    @Enumerated(EnumType.STRING)
    @Nullable
    Ending ending;

    /** A {@link SearchResult} as JSON. Null until it has ended. */
    @Nullable
    String result;

    @Nullable
    String hint;

    /** Null unless an input was found. */
    @Nullable
    String inputKey;

    /** Whether the attempt was over, so that the result may hold a part of its answer. */
    boolean usedOwnInput;

    /** {@link OpenInputs#mark} when it began. */
    long openMark;

    /** Whether a withheld result has been reported. Until then it is not searched again, or it might never be seen. */
    boolean told;

    /** From when asking starts it again. Null unless it was put off. */
    @Nullable
    Instant againAt;

    SearchResult result() {
        return StoredJson.read(requireNonNull(result), SearchResult.class);
    }

    /** Reads the counterexample from the column {@code result} of a search that found one. */
    public static Counterexample foundIn(String result) {
        return requireNonNull(StoredJson.read(result, SearchResult.class).found());
    }
}
