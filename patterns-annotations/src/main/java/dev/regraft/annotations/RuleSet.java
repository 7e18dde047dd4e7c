package dev.regraft.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a class of rules. For {@code Algebra} the processor generates {@code AlgebraMatcher}.
 *
 * <p>The first rule that gives a result wins: included sets, then the {@link Patterns} block, then
 * the {@link Rule} methods in source order.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface RuleSet {
  /** The type that is marked {@link Ir}. */
  Class<?> ir();

  /** The type of {@code ctx}. A set without one runs with any context. */
  Class<?> context() default void.class;

  /** Rule sets whose rules come first, and whose extractors and named patterns are in scope. */
  Class<?>[] include() default {};

  /** Interfaces that are marked {@link PatternFunctions}. Each run gets an instance of each. */
  Class<?>[] functions() default {};

  /**
   * Whether the rules are equalities, for a {@code Saturator}. They have no order, so none is dead
   * and none loops, and they may be written with {@code <~>}. A greedy run refuses them.
   */
  boolean equalities() default false;
}
