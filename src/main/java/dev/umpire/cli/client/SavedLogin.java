package dev.umpire.cli.client;

import static java.util.Objects.requireNonNull;

import dev.umpire.cli.Failure;
import dev.umpire.platform.Environment;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;

/** The server and the token that {@code login} keeps, in a file that only its owner can read. */
record SavedLogin(String url, String token) {
    static Path file(Environment environment) {
        return environment
                .path(File.separatorChar == '\\' ? "APPDATA" : "XDG_CONFIG_HOME")
                .orElseGet(() -> environment.home().resolve(".config"))
                .resolve("umpire/login.json");
    }

    static Optional<SavedLogin> read(Environment environment) {
        Path file = file(environment);
        try {
            return Files.exists(file)
                    ? Optional.of(Json.read(Files.readAllBytes(file), SavedLogin.class))
                    : Optional.empty();
        } catch (IOException e) {
            throw Failure.usage(file + " cannot be read. Sign in again with: umpire login URL");
        }
    }

    /** Writes through a temporary file, which is private from the start whatever mode the old file had. */
    void write(Environment environment) throws IOException {
        Path file = file(environment);
        Path partial = Files.createTempFile(Files.createDirectories(requireNonNull(file.getParent())), "login", ".tmp");
        try {
            Files.writeString(partial, Json.write(this));
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }
}
