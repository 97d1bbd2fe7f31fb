package dev.umpire.cli.admin;

import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Environment;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.QuarkusApplication;

/** What the main thread does once Quarkus has started: say so, and wait. */
public final class ServerMain implements QuarkusApplication {
    private final Environment environment;
    private final DataFolder data;

    ServerMain(Environment environment, DataFolder data) {
        this.environment = environment;
        this.data = data;
    }

    @Override
    public int run(String... arguments) {
        System.out.println(
                "Umpire is ready at " + ListenAddress.from(environment).url() + " (data folder: " + data.root() + ")");
        ClassArchive.refreshLater();
        Quarkus.waitForExit();
        return 0;
    }
}
