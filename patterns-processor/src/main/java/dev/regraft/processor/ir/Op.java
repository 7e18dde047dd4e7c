package dev.regraft.processor.ir;

import static java.util.Objects.requireNonNull;

import dev.regraft.processor.java.Code;
import org.jspecify.annotations.Nullable;

/**
 * An operation.
 *
 * @param constant the constant of the owner's operator that selects it, if there is an operator
 */
public record Op(String name, NodeClass owner, @Nullable String constant) {
  /** Returns the code of the operator's constant. */
  public Code operatorValue() {
    return Code.of("$T.$L", requireNonNull(owner.operator()).type(), requireNonNull(constant));
  }

  @Override
  public String toString() {
    return name;
  }
}
