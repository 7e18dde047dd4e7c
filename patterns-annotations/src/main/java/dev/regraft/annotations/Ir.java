package dev.regraft.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the root type of an IR: a sealed type, a class with an {@link Operator}, or an adapter.
 *
 * <p>For {@code Expr} the processor generates {@code ExprIr}, whose {@code INSTANCE} compares,
 * prints and walks graphs.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Ir {
  /**
   * The root of classes that you cannot change. The nested {@link Adapts} classes describe them.
   */
  Class<?> adapts() default void.class;
}
