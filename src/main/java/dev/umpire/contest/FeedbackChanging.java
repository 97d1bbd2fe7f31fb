package dev.umpire.contest;

/** The event, within its transaction, that a contest begins or ceases to withhold results, or releases some. */
public record FeedbackChanging(Contest contest) {}
