package dev.regraft.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an interface whose abstract methods are defined by rules. For {@code Select} the processor
 * generates {@code SelectImpl}, which remembers each answer.
 *
 * <p>A function's first parameter is matched. The first rule that gives a value wins: those of the
 * method's {@link Patterns} block, and then its {@link Rule} methods in source order.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface PatternFunctions {
  /** The type that is marked {@link Ir}, whose operations the patterns name. */
  Class<?> ir();

  /**
   * Further types that are marked {@link Ir}, whose nodes the functions give or take. Only an IR
   * that {@link Ir#adapts} other classes needs listing; any other is found from the signatures.
   */
  Class<?>[] builds() default {};
}
