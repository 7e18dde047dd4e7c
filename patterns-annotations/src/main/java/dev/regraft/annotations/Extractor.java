package dev.regraft.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a pure static method of one parameter a pattern, such as {@code @zero} or
 * {@code @const(cv)}.
 *
 * <p>A {@code boolean} method is a test. Any other gives a value, and fails with {@code null} or an
 * empty {@code Optional}. A record gives its components as several values.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Extractor {
  /** The name in patterns, if it is not the method's. */
  String value() default "";
}
