/**
 * Simplifies Apache Calcite's plans and row expressions with rules, through the adapter {@link
 * Calcite}.
 */
@NullMarked
package dev.regraft.examples.calcite;

import org.jspecify.annotations.NullMarked;
