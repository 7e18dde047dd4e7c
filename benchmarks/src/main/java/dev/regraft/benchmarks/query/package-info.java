/** The query example's ways to evaluate an expression, side by side. */
@NullMarked
package dev.regraft.benchmarks.query;

import org.jspecify.annotations.NullMarked;
