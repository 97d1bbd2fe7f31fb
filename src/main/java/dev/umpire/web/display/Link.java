package dev.umpire.web.display;

/** One entry of a navigation bar. */
public record Link(String label, String path) {}
