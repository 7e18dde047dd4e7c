package dev.regraft.processor.rule;

import dev.regraft.processor.ir.Op;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * What a name in a pattern stands for.
 *
 * @param rest set if the name stands for the rest of a chain
 */
public record Binding(TypeMirror type, boolean nullable, @Nullable Rest rest) {
  /** The other terms of a chain of {@code op}. A chain has two, so picking one leaves some. */
  public record Rest(Op op, boolean mayBeEmpty) {}
}
