package dev.umpire.judge.source;

import dev.umpire.judge.Verdict;
import java.math.BigDecimal;

/** What a program earns on one part. Stored as JSON, which SQL reads too. */
public record PartResult(String part, Verdict verdict, BigDecimal score) {}
