package dev.regraft.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A block of rules and named patterns, separated by commas. On an {@link Ir} or on {@link
 * PatternFunctions} it holds named patterns alone. On an abstract method of the latter it defines
 * that function.
 */
@Documented
@Retention(RetentionPolicy.SOURCE)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Patterns {
  /** The block, such as <code>addZero: Add[x, Const(0)] ~&gt; x,</code>. */
  String value();
}
