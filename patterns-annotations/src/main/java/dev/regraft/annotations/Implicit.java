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
@Target({
  ElementType.RECORD_COMPONENT,
  ElementType.PARAMETER,
  ElementType.FIELD,
  ElementType.METHOD
})
public @interface Implicit {
  /**
   * The name of a child. If it is given, a right-hand side takes the attribute from that child of
   * the node that it builds, and not from the matched node.
   */
  String from() default "";
}
