/**
 * Knows which worker runs which language. Each worker's {@code LocalWorker} runs the self-tests, and writes a {@code
 * WorkerReport} that every node reads through {@code Workers}.
 */
package dev.umpire.problem.worker;
