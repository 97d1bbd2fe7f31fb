package dev.umpire.grading.notice;

import java.util.List;

/** A message about a problem to one account, such as a change to its results that it did not make itself. */
public record Notice(long accountId, long problemId, String message) {
    /** The same message to each of the accounts. */
    public static List<Notice> toAll(List<Long> accountIds, long problemId, String message) {
        return accountIds.stream().map(id -> new Notice(id, problemId, message)).toList();
    }
}
