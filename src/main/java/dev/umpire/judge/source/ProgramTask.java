package dev.umpire.judge.source;

import dev.umpire.judge.PackagePrograms;
import dev.umpire.problemformat.testdata.TestGroup;
import java.time.Duration;

/**
 * What programs are judged on.
 *
 * @param cases the samples and the secret cases
 * @param timeLimit CPU time for each case
 */
public record ProgramTask(PackagePrograms programs, TestGroup cases, Duration timeLimit) {}
