/** An instructor's desk, and the pages with which problems are set: uploads, the form, checks, publishing, rejudges. */
package dev.umpire.web.setting;
