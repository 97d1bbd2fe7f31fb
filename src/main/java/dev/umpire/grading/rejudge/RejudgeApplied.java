package dev.umpire.grading.rejudge;

/** The event that this node has committed a rejudge's judgements. */
public record RejudgeApplied(long rejudgeId) {}
