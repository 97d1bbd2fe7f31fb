/** What a student has typed into the editor and not sent. It is saved as they type, and counts for nothing. */
package dev.umpire.grading.draft;
