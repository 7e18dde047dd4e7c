/** Logs runs, and draws their graphs for the exported tracing tools. */
@NullMarked
package dev.regraft.engine.internal.trace;

import org.jspecify.annotations.NullMarked;
