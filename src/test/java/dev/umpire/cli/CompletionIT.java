package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.Requirements;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.Shell;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CompletionIT {
    /** It also shows that every command loads from the few libraries that the launcher gives a short one. */
    @Test
    void bashCompletesCommandsAndTheirOptions() {
        String script = """
                eval "$("$0" completion bash)"
                function=$(complete -p umpire | sed 's/.*-F //; s/ .*//')
                tab() {
                    COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE="$*"
                    "$function" 2>/dev/null
                    echo "${COMPREPLY[*]}"
                }
                tab umpire lea
                tab umpire solve josephus --pa
                tab umpire serve --res
                """;
        assertThat(Shell.run(Map.of(), Requirements.program("bash").toString(), "-c", script, ServerProcess.LAUNCHER)
                        .exited(0)
                        .lines())
                .containsExactly("leaderboard", "--part", "--reset-admin-password");
    }
}
