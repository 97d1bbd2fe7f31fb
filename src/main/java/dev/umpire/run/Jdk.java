package dev.umpire.run;

import java.nio.file.Path;

/** The JDK that runs Umpire, which also builds and runs Java programs. */
public final class Jdk {
    public static final Path HOME = Path.of(System.getProperty("java.home"));
    public static final Path TOOLS = HOME.resolve("bin");

    private Jdk() {}
}
