package dev.umpire.grading;

/** The event that this node has committed a judgement. It is fired before the verdict is reported. */
public record JudgementStored(long submissionId) {}
