package dev.umpire.account;

/** Fired inside the transaction that anonymises an account. Observers erase their copies of its identity. */
public record Anonymising(long accountId, String newName) {}
