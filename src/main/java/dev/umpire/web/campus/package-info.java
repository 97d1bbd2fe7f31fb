/** The pages of campus sign-in and of an LMS: those that it frames, the admin's, and a course's. */
package dev.umpire.web.campus;
