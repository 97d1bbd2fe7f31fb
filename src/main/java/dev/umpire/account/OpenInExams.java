package dev.umpire.account;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a route, or all of a class's, that a student may use while they sit an exam. Every other is refused to them.
 * Such a route must keep to the caller's {@link ExamScope}.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface OpenInExams {

    /** Whether an open page asks for it by itself, so that it does not show the student to be active. */
    boolean polled() default false;
}
