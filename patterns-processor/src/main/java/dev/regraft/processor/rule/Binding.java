package dev.regraft.processor.rule;

import dev.regraft.processor.ir.Op;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * What a name in a pattern stands for.
 *
 * @param restOf the operation of the chain, if the name stands for the rest of its terms
 * @param neverEmpty whether it is such a rest, and the pattern takes too few terms to use it up
 */
public record Binding(TypeMirror type, boolean nullable, @Nullable Op restOf, boolean neverEmpty) {
  public static Binding of(TypeMirror type, boolean nullable) {
    return new Binding(type, nullable, null, false);
  }
}
