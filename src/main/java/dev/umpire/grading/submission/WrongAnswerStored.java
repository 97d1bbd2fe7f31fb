package dev.umpire.grading.submission;

/** The event that this node has committed a judgement whose hint is pending. The student's verdict waits for its observers. */
public record WrongAnswerStored(long attemptId) {}
