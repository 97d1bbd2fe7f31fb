package dev.umpire.web;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the routes that an LMS frames or posts to. They have no cookie to check a form by, so each must call
 * {@code LmsFrame.admit} first, and prove the rest by a token or a ticket.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface FromLms {}
