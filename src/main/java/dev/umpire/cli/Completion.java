package dev.umpire.cli;

import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Parameters;

/** Prints the script that completes commands and options. */
@Command(
        name = "completion",
        description = "Prints a script with which Tab completes commands and options.",
        footer = {"%nAdd this line to ~/.bashrc or ~/.zshrc:", "  eval \"$(umpire completion)\""})
final class Completion implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "bash|zsh", description = "The shell. One script serves both.")
    String shell = "bash";

    @Override
    public Integer call() {
        if (!shell.equals("bash") && !shell.equals("zsh")) {
            throw Failure.usage("There is completion for bash and zsh, not for '" + shell + "'.");
        }
        // Under eval, zsh would find this alias and yet not expand it. The script works without it.
        System.out.print(AutoComplete.bash("umpire", Umpire.commandLine("")).replace("  alias compopt=complete\n", ""));
        return ExitCode.OK;
    }
}
