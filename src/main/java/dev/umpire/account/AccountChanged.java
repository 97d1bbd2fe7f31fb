package dev.umpire.account;

/** The event that a new role or name of an account has been committed. */
public record AccountChanged(String username) {}
