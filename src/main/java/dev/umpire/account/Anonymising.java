package dev.umpire.account;

/** The event, within its transaction, that an account is losing its identity. Whoever holds a copy of it erases that. */
public record Anonymising(long accountId, String newName) {}
