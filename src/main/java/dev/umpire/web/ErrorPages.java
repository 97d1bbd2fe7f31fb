package dev.umpire.web;

import dev.umpire.platform.http.ErrorPage;
import dev.umpire.platform.http.ProblemDetails;
import jakarta.inject.Singleton;

/** Shows errors in the site's own layout. */
@Singleton
final class ErrorPages implements ErrorPage {
    @Override
    public String html(ProblemDetails problem) {
        return Templates.error(problem).render();
    }
}
