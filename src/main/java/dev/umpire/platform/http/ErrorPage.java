package dev.umpire.platform.http;

/** Shows an error to somebody who asked for a page. */
public interface ErrorPage {
    String html(ProblemDetails problem);
}
