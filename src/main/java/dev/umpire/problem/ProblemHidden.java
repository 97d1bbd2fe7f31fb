package dev.umpire.problem;

import dev.umpire.account.Caller;

/** A public problem is being hidden. Observers run in that transaction, while its last public revision is still published. */
public record ProblemHidden(Problem problem, Caller by) {}
