package dev.regraft.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a static method, or in {@link PatternFunctions} also a default one, the body of a rule.
 *
 * <p>The method takes the bindings and {@code let}s that it wants by name, and the context as
 * {@code ctx}. For a scope rule it gives a context. It declines with {@code null} or an empty
 * {@code Optional}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Rule {
  /** The pattern, with any guards and {@code let}s, and optionally inside a for-block. */
  String value();

  /** In {@link PatternFunctions}, the function that the rule belongs to, if there are several. */
  String function() default "";
}
