package dev.regraft.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A block of rules and named patterns, separated by commas. On an {@link Ir} it holds named
 * patterns alone.
 */
@Documented
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.TYPE)
public @interface Patterns {
  /** The block, such as <code>addZero: Add[x, Const(0)] ~&gt; x,</code>. */
  String value();
}
