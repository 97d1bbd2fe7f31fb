package dev.umpire.account;

/** Fired after a change to an account's role or name has been committed. */
public record AccountChanged(String username) {}
