package dev.umpire.account;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks an API route that needs no token. If a token is sent anyway, it must be valid. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface OpenToAll {
    /** Whether a token is ignored altogether. A stale token must not prevent signing in. */
    boolean ignoresToken() default false;

    /**
     * Whether the token may also come as the password of Basic authentication. Use it only for reads, since a browser
     * that has been given such a password sends it along by itself.
     */
    boolean takesBasic() default false;
}
