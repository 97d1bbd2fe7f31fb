package dev.umpire.account;

/** The event that an account's new role has been committed. */
public record RoleChanged(String username) {}
