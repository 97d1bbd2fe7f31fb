package dev.umpire.account;

import dev.umpire.platform.Refusal;

/** The account behind a request, and the token or session that it used. */
public record Caller(long accountId, long tokenId, String username, String name, Role role) {
    public boolean isAdmin() {
        return role == Role.ADMIN;
    }

    /** Admins are instructors too. */
    public boolean isInstructor() {
        return role != Role.STUDENT;
    }

    public void requireInstructor(String action) {
        if (!isInstructor()) {
            throw Refusal.forbidden("Only an instructor may " + action + ". An admin can give you that role.");
        }
    }

    public void requireAdmin(String action) {
        if (!isAdmin()) {
            throw Refusal.forbidden("Only an admin may " + action + ". Your role is " + role.label() + ".");
        }
    }

    Profile profile() {
        return new Profile(username, name, role);
    }

    /** The participant that stands for this account alone. Attempts and results belong to a participant. */
    public long participantId() {
        return accountId;
    }
}
