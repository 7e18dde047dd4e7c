/** The optimiser: a rule set for each phase, and the analyses that they ask. */
@NullMarked
package dev.regraft.examples.compiler.passes;

import org.jspecify.annotations.NullMarked;
