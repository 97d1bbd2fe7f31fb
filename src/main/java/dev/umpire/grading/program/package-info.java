/**
 * The mode {@code source}: programs that students send to be run.
 *
 * <p>{@code ProgramIntake} admits a program by the time of its arrival, and has it stored and queued. {@code
 * JudgeProgramJob} then has {@link dev.umpire.grading.program.ProgramJudging} judge it, as a rejudge does. The judgement
 * has points for each part and a report of the cases, from which {@link dev.umpire.grading.program.ProgramView} takes what
 * the caller may see.
 */
package dev.umpire.grading.program;
