/** The link between one of our courses and one of an LMS, which LTI calls a context. */
package dev.umpire.campus.link;
