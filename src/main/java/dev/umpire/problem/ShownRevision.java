package dev.umpire.problem;

/**
 * The revision of a problem that a caller is shown.
 *
 * @param published whether it is the problem's published revision
 * @param hidden whether the problem is visible only through contests
 * @param past whether it is an earlier revision, shown because the caller's closed contest used it
 * @param archived whether the problem is archived
 */
public record ShownRevision(Outline outline, boolean published, boolean hidden, boolean past, boolean archived) {}
