/** Interprets and prints patterns, for the tools that explain and test rules. */
@NullMarked
package dev.regraft.engine.internal.pattern;

import org.jspecify.annotations.NullMarked;
