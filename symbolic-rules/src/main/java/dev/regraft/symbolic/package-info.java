/** The {@link dev.regraft.symbolic.UOp} IR, its evaluator and its rule sets. */
@NullMarked
package dev.regraft.symbolic;

import org.jspecify.annotations.NullMarked;
