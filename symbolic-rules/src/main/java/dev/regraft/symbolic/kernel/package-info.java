/** The split into kernels, and their printer and interpreter. */
@NullMarked
package dev.regraft.symbolic.kernel;

import org.jspecify.annotations.NullMarked;
