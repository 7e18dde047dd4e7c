/** Deferred path expressions, simplified by rules and compiled to a register machine. */
@NullMarked
package dev.regraft.examples.paths;

import org.jspecify.annotations.NullMarked;
