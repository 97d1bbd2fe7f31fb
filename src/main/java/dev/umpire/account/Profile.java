package dev.umpire.account;

/** An account as its owner and the admins see it. */
public record Profile(String username, String name, Role role) {}
