/** Simplifies Apache Calcite's row expressions with rules, through the adapter {@link Rex}. */
@NullMarked
package dev.regraft.examples.calcite;

import org.jspecify.annotations.NullMarked;
