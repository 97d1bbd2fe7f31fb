/**
 * The mode {@code source}: programs that students send to be run.
 *
 * <p>{@link dev.umpire.grading.program.Programs} admits one by its time of receipt, and the {@link
 * dev.umpire.grading.program.ProgramLedger} stores and queues it. It gets an attempt to itself, with no case and no part, so that
 * whatever asks where a submission counts need not know its kind. {@code JudgeProgramJob} has {@link
 * dev.umpire.grading.program.ProgramJudging} judge it, as a rejudge does. The judgement holds points for each part and
 * a report of the cases, from which {@link dev.umpire.grading.program.ProgramView} takes what the caller may see.
 */
package dev.umpire.grading.program;
