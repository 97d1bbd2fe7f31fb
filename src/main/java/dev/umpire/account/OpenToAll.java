package dev.umpire.account;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks an API route that needs no token. One that is sent all the same must be valid. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface OpenToAll {
    /** For signing in, which a stale token must not prevent. */
    boolean ignoresToken() default false;

    /**
     * Whether the token may also come as the password of Basic authentication. Only for reading: a browser that has been
     * given such a password sends it along by itself.
     */
    boolean takesBasic() default false;
}
