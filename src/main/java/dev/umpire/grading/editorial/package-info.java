/**
 * Who may read a problem's editorial. Its text, its images and its PDF all come through {@code Editorials}, on the pages
 * and in the API alike. It is here because the answer depends on what the reader has solved.
 */
package dev.umpire.grading.editorial;
