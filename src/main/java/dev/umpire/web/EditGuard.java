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
 * <p>Through {@code tags/version.html}, the form carries the {@link Version} of what it was filled from. If that is no
 * longer the current one, nothing is saved. The error has a checkbox that adds the current version to the form, for
 * somebody who has looked at the change and still wants to save.
 */
@Singleton
public final class EditGuard {
    @CheckedTemplate(basePath = "")
    private static final class Templates {
        static native TemplateInstance changed(String page, Version current);

        static native TemplateInstance changedPage(String page, Version current, List<Form.Text> fields);
    }

    private static final String FIELD = "version";

    /** A save holds two database connections, so many saves at once could exhaust the pool and deadlock. */
    private final Semaphore saves = new Semaphore(2, true);

    /**
     * Runs {@code save}, unless the form is out of date. Saves of one thing run one at a time, across all nodes.
     *
     * @param page the path at which the thing can be seen as it is now, which also names it
     * @param current reads the thing, and refuses a caller who may not
     */
    public Response save(Visit visit, String page, Supplier<Version> current, Callable<Response> save) {
        Form form = visit.form();
        if (!form.has(FIELD)) {
            return QuarkusTransaction.suspendingExisting().call(save);
        }
        // Check before locking, so that a caller without the right to the thing cannot keep others waiting.
        Version first = current.get();
        if (!isMadeFrom(form, first)) {
            return refuse(visit, form, page, first);
        }
        saves.acquireUninterruptibly();
        try {
            return Transactions.call(() -> {
                Transactions.lock("form of " + page.toLowerCase(Locale.ROOT));
                // Save outside the lock's transaction, because services announce a change once their own has committed.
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
        if (visit.wantsFragment()) {
            return visit.complain(Templates.changed(page, current)).build();
        }
        return visit.answer(Templates.changedPage(page, current, form.textsBut(FIELD)))
                .status(Response.Status.CONFLICT)
                .build();
    }
}
