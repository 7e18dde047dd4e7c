/** A command-line optimiser for UOp expressions. */
@NullMarked
package dev.regraft.examples.uopopt;

import org.jspecify.annotations.NullMarked;
