package dev.regraft.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the enum component whose constants are the operations: {@code MUL_ACC} is {@code MulAcc}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({
  ElementType.RECORD_COMPONENT,
  ElementType.PARAMETER,
  ElementType.FIELD,
  ElementType.METHOD
})
public @interface Operator {
  /**
   * Stands before the name of each operation: with {@code "Unary"}, {@code MINUS} is {@code
   * UnaryMinus}.
   */
  String prefix() default "";
}
