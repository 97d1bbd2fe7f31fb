package dev.umpire.campus.launch;

/** Proves a launch in the requests that follow it. The LMS knows the state, and only the browser has the secret. */
public record Ticket(String state, String secret) {}
