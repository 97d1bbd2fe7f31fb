package dev.umpire.testing;

import java.time.Duration;
import org.awaitility.Awaitility;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;

/** Sets Awaitility's defaults for all tests. JUnit finds it as a service. */
public final class WaitDefaults implements LauncherSessionListener {
    @Override
    public void launcherSessionOpened(LauncherSession session) {
        apply();
    }

    static void apply() {
        // A wait ends when its condition holds. The timeout only ends a test that hangs, so no busy machine may reach
        // it.
        Awaitility.setDefaultTimeout(Duration.ofMinutes(2));
        // Most waits are short. A long one polls ever more slowly, because a clock that stands still refills no rate
        // limit.
        Awaitility.setDefaultPollInterval((count, last) -> Duration.ofMillis(Math.min(10L * count, 500)));
    }
}
