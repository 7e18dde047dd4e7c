package dev.regraft.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an attribute, such as a type, that positional patterns and constructors leave out.
 *
 * <p>A pattern reaches it by name. A right-hand side that does not name it copies it from the
 * matched node. It counts for equality.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.PARAMETER})
public @interface Implicit {}
