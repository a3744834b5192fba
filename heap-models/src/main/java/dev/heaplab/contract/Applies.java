package dev.heaplab.contract;

import dev.heaplab.collector.Trait;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Selects a property of the contract by what a collector declares. Any other collector skips it. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Applies {
    /** The collector declares all of these. */
    Trait[] with() default {};

    /** And none of these. */
    Trait[] without() default {};

    /** Whether the property runs on every variant, and not on a few. */
    boolean everywhere() default false;
}
