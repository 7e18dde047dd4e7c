/** The benchmarks. {@link dev.regraft.benchmarks.Table} runs them and prints the ratios. */
@NullMarked
package dev.regraft.benchmarks;

import org.jspecify.annotations.NullMarked;
