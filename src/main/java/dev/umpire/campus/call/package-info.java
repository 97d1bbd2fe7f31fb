/** Calls to other servers, and the check of the ID tokens that they sign. */
package dev.umpire.campus.call;
