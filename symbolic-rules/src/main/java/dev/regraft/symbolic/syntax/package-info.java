/** The spelling of operations, which the text form and the printer of kernels share. */
@NullMarked
package dev.regraft.symbolic.syntax;

import org.jspecify.annotations.NullMarked;
