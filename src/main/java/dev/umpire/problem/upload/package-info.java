/**
 * Takes an instructor's package as a problem's next revision. {@code Uploads} refuses what it can before the body is
 * read, then stores the zip and queues its check in one transaction.
 */
package dev.umpire.problem.upload;
