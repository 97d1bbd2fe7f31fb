package dev.umpire.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.run.process.Descendants;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class DescendantsTest {
    /** Says its number, and for a line starts a child that does the same. */
    private static final String CHAIN = "echo $$; read -r line && sh -c \"$0\" \"$0\"; :";

    private final List<Process> started = new ArrayList<>();

    @AfterEach
    void end() throws IOException {
        for (Process process : started) {
            process.getOutputStream().close();
            process.onExit().join();
        }
    }

    private Process start() throws IOException {
        Process process = new ProcessBuilder("sh", "-c", CHAIN, CHAIN).start();
        started.add(process);
        newest(process);
        return process;
    }

    private static long newest(Process chain) throws IOException {
        BufferedReader numbers = chain.inputReader(UTF_8);
        return Long.parseLong(numbers.readLine());
    }

    private static long grow(Process chain) throws IOException {
        chain.getOutputStream().write('\n');
        chain.getOutputStream().flush();
        return newest(chain);
    }

    @Test
    void eachLookFindsTheNewDescendantsAndNoneOfAStranger() throws IOException {
        Process stranger = start();
        Process top = start();
        Descendants lineage = new Descendants(top.pid());
        List<Long> expected = new ArrayList<>(List.of(top.pid()));
        assertThat(lineage.list()).isEqualTo(expected);
        for (int generations = 1; generations <= 3; generations++) {
            for (int i = 0; i < generations; i++) {
                expected.add(grow(top));
                grow(stranger);
            }
            assertThat(lineage.list()).isEqualTo(expected);
        }
    }
}
