package dev.regraft.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the root type of an IR, or a type that describes classes which you cannot change.
 *
 * <p>For {@code Expr} the processor generates {@code ExprIr}, whose {@code INSTANCE} compares,
 * prints and walks graphs.
 *
 * <p>Operations are <em>derived</em> from their classes if the IR has {@link #operations} or {@link
 * #packages}, if its hierarchy is not sealed throughout, or if it has {@link #adapts} and no nested
 * {@link Adapts}. Then {@link Children} is implied, and a node of an unknown class is an exception.
 *
 * <p>{@link #metadata}, {@link #attributes} and {@link #derived} name fields, as in {@code
 * "location"}, or for one class and its subclasses {@code "Cast.location"}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Ir {
  /** The root of classes that you cannot change. */
  Class<?> adapts() default void.class;

  /** Classes of nodes. Nested and permitted subclasses of these and of the root need no listing. */
  Class<?>[] operations() default {};

  /** Packages in which each concrete class of nodes is an operation. Subpackages are not read. */
  String[] packages() default {};

  /** The types that are nodes, if not every subtype of the root is. A node keeps its sort. */
  Class<?>[] sorts() default {};

  /** Fields that count as {@link Metadata}. */
  String[] metadata() default {};

  /** Fields that are not children though they hold nodes, such as a reference to a declaration. */
  String[] attributes() default {};

  /** State that a class computes from its other fields, and that is neither compared nor copied. */
  String[] derived() default {};
}
