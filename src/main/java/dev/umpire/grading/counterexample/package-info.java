/**
 * Queues, runs and shows the searches for counterexamples. The search itself is in {@link dev.umpire.counterexample}.
 *
 * <p>A judgement has at most one {@code StoredSearch}. {@code SearchQueue} adds it when a program is rejected, when an
 * output with a source has been examined for hints, or when somebody asks. {@code SearchJob} takes the most urgent one,
 * {@code Searcher} gathers what it needs, and {@code StoredDisclosure} tells it which tests are in open inputs.
 *
 * <p>A stored result is the same for every reader, and holds only what a student could be shown. Whether the student
 * may see it now is decided when it is read, by {@code Counterexamples}. The hints of searches and of groups are joined
 * to a submission when it is read, too, so that no job overwrites another's hint.
 */
package dev.umpire.grading.counterexample;
