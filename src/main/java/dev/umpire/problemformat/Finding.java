package dev.umpire.problemformat;

/**
 * A mistake in a package.
 *
 * @param path the file or folder, from the package's root
 */
public record Finding(String path, String message) {
    @Override
    public String toString() {
        return path + ": " + message;
    }
}
