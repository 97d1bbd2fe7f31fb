package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.Requirements;
import dev.umpire.testing.Shell;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs a copy of {@code ./umpire} beside a stand-in for Maven, which notes its runs and links in the real build. */
class LauncherIT {
    @TempDir
    Path folder;

    private Path checkout;

    @BeforeEach
    void copyTheLaunchers() throws IOException {
        checkout = folder.resolve("my checkout");
        FileUtils.copyDirectory(
                new File("src/dist"), checkout.resolve("src/dist").toFile());
        Files.copy(Path.of("umpire"), checkout.resolve("umpire"), StandardCopyOption.COPY_ATTRIBUTES);
        Files.createDirectories(checkout.resolve("src/main"));
        Files.createFile(checkout.resolve("pom.xml"));
        Files.writeString(checkout.resolve("mvnw"), """
                echo built >>builds
                rm -rf target/quarkus-app
                mkdir target/quarkus-app
                for part in app lib quarkus; do ln -s "$REAL_BUILD/$part" target/quarkus-app; done
                cp "$REAL_BUILD/quarkus-run.jar" target/quarkus-app
                """);
    }

    private Shell umpire(String... settings) {
        Map<String, String> environment = new HashMap<>();
        environment.put(
                "REAL_BUILD", Path.of("target/quarkus-app").toAbsolutePath().toString());
        for (int i = 0; i < settings.length; i += 2) {
            environment.put(settings[i], settings[i + 1]);
        }
        return Shell.run(environment, checkout.resolve("umpire").toString(), "--version");
    }

    @Test
    void buildsOnlyWhenASourceIsNewer() throws IOException {
        assertThat(umpire().exited(0)).contains("Building");
        assertThat(umpire().exited(0)).isEqualTo("umpire " + System.getProperty("umpire.version") + "\n");
        Path jar = checkout.resolve("target/quarkus-app/quarkus-run.jar");
        Files.setLastModifiedTime(
                Files.createFile(checkout.resolve("src/main/New.java")),
                FileTime.from(Files.getLastModifiedTime(jar).toInstant().plusSeconds(1)));
        umpire().exited(0);
        assertThat(Files.readAllLines(checkout.resolve("builds"))).hasSize(2);
    }

    @Test
    void aFailedBuildRunsNothing() throws IOException {
        Files.writeString(checkout.resolve("mvnw"), "echo it broke; exit 1");
        assertThat(umpire().exited(2)).contains("it broke", "The build failed");
    }

    @Test
    void saysWhatToInstallWhenJavaIsMissingOrOld() throws IOException {
        Path bin = Files.createDirectories(folder.resolve("jdk/bin"));
        for (String tool : List.of("cat", "dirname", "readlink", "sed")) {
            Files.createSymbolicLink(bin.resolve(tool), Requirements.program(tool));
        }
        String[] onlyThisFolder = {"JAVA_HOME", "", "PATH", bin.toString()};
        assertThat(umpire(onlyThisFolder).exited(2)).contains("Java was not found", "17 or later", "apt-get install");

        Files.writeString(bin.resolve("java"), "#!/bin/sh\necho 'openjdk version \"1.8.0_392\"' >&2\n")
                .toFile()
                .setExecutable(true);
        assertThat(umpire(onlyThisFolder).exited(2)).contains("Java 1.8.0_392, which is too old");

        Files.writeString(folder.resolve("jdk/release"), "JAVA_VERSION=\"21\"\n");
        assertThat(umpire(onlyThisFolder).exited(2)).contains("a JRE, not a JDK");
        assertThat(checkout.resolve("builds")).doesNotExist();
    }
}
