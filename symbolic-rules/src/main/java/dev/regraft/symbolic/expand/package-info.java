/** The rules that turn unrolled axes into vectors. */
@NullMarked
package dev.regraft.symbolic.expand;

import org.jspecify.annotations.NullMarked;
