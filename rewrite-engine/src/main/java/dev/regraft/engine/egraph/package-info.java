/** Equality saturation: applies all rules at once, and picks the cheapest of the equal terms. */
@NullMarked
package dev.regraft.engine.egraph;

import org.jspecify.annotations.NullMarked;
