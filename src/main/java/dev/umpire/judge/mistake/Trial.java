package dev.umpire.judge.mistake;

import dev.umpire.judge.CaseResult;
import dev.umpire.problemformat.testdata.TestCase;
import java.nio.file.Path;

/** One run of a student's program. The file {@code printed} holds its output. */
public record Trial(TestCase testCase, CaseResult result, Path printed) {}
