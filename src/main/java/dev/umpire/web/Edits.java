package dev.umpire.web;

import dev.umpire.platform.Transactions;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Keeps a form from undoing a change that was made while it was open.
 *
 * <p>The form carries the {@link Version} of what it was filled from, by {@code tags/version.html}. If that is no longer
 * the current one, nothing is saved. The complaint has a box that adds the current version to the form, for somebody
 * who has looked at the change and wants theirs all the same.
 */
@Singleton
public final class Edits {
    /** A field of a refused form. */
    public record Kept(String name, String value) {}

    @CheckedTemplate(basePath = "")
    private static final class Templates {
        static native TemplateInstance changed(String page, Version current);

        static native TemplateInstance changedPage(String page, Version current, List<Kept> fields);
    }

    private static final String FIELD = "version";

    /** A save holds two database connections, so many at once could each wait for another's. */
    private final Semaphore saves = new Semaphore(2, true);

    /**
     * Runs {@code save}, unless the form is out of date. Saves of one thing take turns, among all nodes.
     *
     * @param page the path at which the thing can be seen as it is now, which also names it
     * @param current reads the thing, and refuses a caller who may not
     */
    public Response save(Visit visit, Form form, String page, Supplier<Version> current, Callable<Response> save) {
        if (!form.has(FIELD)) {
            return QuarkusTransaction.suspendingExisting().call(save);
        }
        // Before the lock, so that nobody without the right to the thing can keep others waiting.
        Version first = current.get();
        if (!isMadeFrom(form, first)) {
            return refuse(visit, form, page, first);
        }
        saves.acquireUninterruptibly();
        try {
            return Transactions.call(() -> {
                Transactions.lock("form of " + page.toLowerCase(Locale.ROOT));
                // Outside the lock's transaction: the services tell others of a change once their own has committed.
                return QuarkusTransaction.suspendingExisting().call(() -> {
                    Version now = current.get();
                    return isMadeFrom(form, now) ? save.call() : refuse(visit, form, page, now);
                });
            });
        } finally {
            saves.release();
        }
    }

    private static boolean isMadeFrom(Form form, Version version) {
        return form.all(FIELD).stream()
                .flatMap(versions -> Stream.of(versions.split(" ")))
                .anyMatch(version.text()::equals);
    }

    private static Response refuse(Visit visit, Form form, String page, Version current) {
        if (visit.wantsPiece()) {
            return visit.complain(Templates.changed(page, current)).build();
        }
        List<Kept> fields = form.names().stream()
                .filter(name -> !name.equals(FIELD) && !name.equals(Forgery.FIELD))
                .flatMap(name -> form.all(name).stream().map(value -> new Kept(name, value)))
                .toList();
        return visit.answer(Templates.changedPage(page, current, fields))
                .status(Response.Status.CONFLICT)
                .build();
    }
}
