/**
 * The mode {@code source}: programs that students send to be run.
 *
 * <p>{@code ProgramIntake} applies the contest's rules at the time of arrival, stores the program and adds it to the
 * {@code ProgramQueue}. {@code JudgeProgramJob} then judges it with {@link dev.umpire.grading.program.ProgramJudging},
 * which rejudges also use. The judgement holds points for each part and a report on the test cases.
 * {@link dev.umpire.grading.program.ProgramView} limits that report to what the caller may see.
 */
package dev.umpire.grading.program;
