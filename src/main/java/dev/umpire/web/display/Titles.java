package dev.umpire.web.display;

import dev.umpire.contest.Contest;
import dev.umpire.course.Course;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.Problems;
import dev.umpire.web.Visit;
import io.quarkus.qute.TemplateExtension;
import io.quarkus.qute.TemplateExtension.TemplateAttribute;
import jakarta.enterprise.inject.spi.CDI;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Looks up titles by slug, as {@code {titles:problem(slug)}}, and caches them for the page. A thing that is gone or has
 * no title yet is shown by its slug. A null slug gives an empty string.
 */
@TemplateExtension(namespace = "titles")
public final class Titles {
    private Titles() {}

    public static String problem(@TemplateAttribute Object visit, @Nullable String slug) {
        return cached(
                visit,
                "problem",
                slug,
                name -> CDI.current().select(Problems.class).get().titleFor(((Visit) visit).visitor(), name));
    }

    static String contest(@TemplateAttribute Object visit, @Nullable String slug) {
        return cached(visit, "contest", slug, named -> Contest.named(named).map(contest -> contest.title));
    }

    static String course(@TemplateAttribute Object visit, @Nullable String slug) {
        return cached(visit, "course", slug, name -> Course.named(name).map(course -> course.title));
    }

    private static String cached(
            Object visit, String kind, @Nullable String slug, Function<String, Optional<String>> read) {
        if (slug == null) {
            return "";
        }
        return (String) ((Visit) visit)
                .context()
                .data()
                .computeIfAbsent(
                        "title of " + kind + " " + slug,
                        key -> Transactions.call(() -> read.apply(slug)).orElse(slug));
    }
}
