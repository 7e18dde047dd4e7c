/** An optimising compiler for a small language, written in rules. */
@NullMarked
package dev.regraft.examples.compiler;

import org.jspecify.annotations.NullMarked;
