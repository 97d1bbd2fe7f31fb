package dev.umpire.grading.rejudge;

/** Fired on this node after it has committed a rejudge's judgements. */
public record RejudgeApplied(long rejudgeId) {}
