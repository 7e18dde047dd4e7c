/** Evaluates pattern functions: once for each question, and at any depth. */
@NullMarked
package dev.regraft.engine.internal.function;

import org.jspecify.annotations.NullMarked;
