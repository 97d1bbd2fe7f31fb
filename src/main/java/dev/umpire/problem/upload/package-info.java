/** The routes with which instructors upload and manage problems. */
package dev.umpire.problem.upload;
