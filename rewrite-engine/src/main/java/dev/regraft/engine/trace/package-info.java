/** Shows what rules did, and why they did not: statistics, explanations, DOT and HTML traces. */
@NullMarked
package dev.regraft.engine.trace;

import org.jspecify.annotations.NullMarked;
