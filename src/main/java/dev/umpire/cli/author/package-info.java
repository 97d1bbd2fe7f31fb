/**
 * The problem setter's commands. {@code new}, {@code check} and {@code compare} need no server. {@code push}, {@code
 * publish} and {@code rejudge} use the API.
 */
package dev.umpire.cli.author;
