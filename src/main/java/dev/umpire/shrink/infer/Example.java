package dev.umpire.shrink.infer;

/** An input to learn from. It is public if students may read it. */
public record Example(String text, boolean isPublic) {}
