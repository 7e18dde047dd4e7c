/** Simplifies SQL text with rules over Trino's syntax tree, which {@link Sql} describes. */
@NullMarked
package dev.regraft.examples.trino;

import org.jspecify.annotations.NullMarked;
