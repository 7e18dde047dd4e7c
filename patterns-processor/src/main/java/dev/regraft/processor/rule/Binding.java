package dev.regraft.processor.rule;

import dev.regraft.processor.ir.Op;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * What a name in a pattern stands for.
 *
 * @param restOf the operation of the chain, if the name stands for the rest of its terms
 */
public record Binding(TypeMirror type, boolean nullable, @Nullable Op restOf) {}
