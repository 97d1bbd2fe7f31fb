package dev.umpire.problem;

import dev.umpire.platform.CannotStart;
import dev.umpire.platform.Environment;
import dev.umpire.verify.Verifier;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The settings of problems.
 *
 * @param folder holds the bundled packages
 * @param poolSize how many cases of each part are kept ready
 * @param checkSeeds how many inputs of each part the check of an upload generates
 */
public record ProblemSettings(Path folder, int poolSize, int checkSeeds) {
    public static ProblemSettings from(Environment environment) {
        Path folder = environment
                .path("UMPIRE_PROBLEMS")
                .orElseGet(() -> Path.of(System.getProperty("umpire.home", ""), "problems"));
        if (!Files.isDirectory(folder)) {
            throw CannotStart.badSetting("The folder of problem packages, " + folder.toAbsolutePath()
                    + ", does not exist. Set UMPIRE_PROBLEMS to one that does.");
        }
        return new ProblemSettings(
                folder,
                environment.number("UMPIRE_POOL_SIZE", 40, 0, 100_000),
                environment.number(
                        "UMPIRE_CHECK_SEEDS", Verifier.DEFAULT_SEEDS, Verifier.MIN_SEEDS, Verifier.MAX_SEEDS));
    }
}
