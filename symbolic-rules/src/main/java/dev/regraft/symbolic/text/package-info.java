/** The text form of {@link dev.regraft.symbolic.UOp} graphs. */
@NullMarked
package dev.regraft.symbolic.text;

import org.jspecify.annotations.NullMarked;
