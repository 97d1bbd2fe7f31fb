package dev.umpire.web;

/** One entry of a navigation bar. */
public record Link(String label, String path) {}
