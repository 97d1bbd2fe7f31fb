/**
 * Gives the people of an LMS's course their accounts and seats. A launch and a reading of the whole roster both go
 * through {@code Enrolments}, one person in one transaction.
 *
 * <p>The LMS takes away only seats that it gave. A reading drops somebody only if it was whole, twice, and had students.
 */
package dev.umpire.campus.roster;
