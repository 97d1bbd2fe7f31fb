package dev.umpire.judge.mistake;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import dev.umpire.judge.PackagePrograms;
import java.nio.file.Path;
import dev.umpire.judge.source.StudentSource;
import dev.umpire.run.build.Toolchain;
/** Names the mistake of one rejected program. */
public final class ProgramMistakes {
    public ProgramMistakes(
            PackagePrograms programs, StudentSource source, Toolchain sandboxed, boolean alone, Path folder) {}

    public Optional<Crash> crashOf(Trial trial) throws IOException, InterruptedException {
        return Optional.empty();
    }

    public Optional<String> hint(List<Trial> failed, List<Trial> passed) throws IOException, InterruptedException {
        return Optional.empty();
    }
}
