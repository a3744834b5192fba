package dev.heaplab.guest.natives;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Names static methods on primitives, which never throw, for which the host's own are called. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@interface Forwards {
    String[] value();
}
