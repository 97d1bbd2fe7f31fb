/**
 * The pages for problem authors: an instructor's start page, uploads, the problem form, checks, publishing and
 * rejudges.
 */
package dev.umpire.web.authoring;
