/** Lowers tensor graphs to loop kernels, and runs them. */
@NullMarked
package dev.regraft.symbolic.tensor;

import org.jspecify.annotations.NullMarked;
