package dev.umpire.grading.counterexample;

import dev.umpire.account.Caller;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Api;
import dev.umpire.problem.Owners;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** Lets a problem's owners attach a hint to a counterexample. */
@Singleton
public record GroupHints(Owners owners) {
    /** A hint, as it is sent and as it is given back. */
    public record HintText(@Nullable String hint) {}

    public static final int LONGEST = 1000;

    private static final String PUT = """
            insert into group_hints (problem_id, input_key, hint) values (?, ?, ?)
            on conflict (problem_id, input_key) do update set hint = excluded.hint""";

    /** Attaches the hint to the group with this key, in place of any that it has. */
    public HintText put(Caller caller, String slug, String key, @Nullable String hint) {
        return Transactions.call(() -> {
            long problemId = problemWithGroup(caller, slug, key);
            String text = Fields.lines("hint", Fields.required("hint", hint).replace("\r\n", "\n"), LONGEST);
            Sql.execute(PUT, problemId, key, text);
            return new HintText(text);
        });
    }

    public void remove(Caller caller, String slug, String key) {
        Transactions.run(
                () -> GroupHint.delete("problemId = ?1 and inputKey = ?2", problemWithGroup(caller, slug, key), key));
    }

    private long problemWithGroup(Caller caller, String slug, String key) {
        long problemId = owners.toRead(caller, slug).id;
        String found = "select from searches where problem_id = ?1 and ending = 'FOUND' and input_key = ?2";
        if (!key.matches("[0-9a-f]{64}") || !Queries.exists(found, problemId, key)) {
            throw Refusal.notFound(slug + " has no counterexample with the key " + Refusal.quote(key) + ".")
                    .withAdvice("GET " + Api.BASE + "/problems/" + slug + "/insight lists them.");
        }
        return problemId;
    }
}
