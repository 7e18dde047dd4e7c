/** Rewrites whole graphs: the state of a run, the drivers that use it, and its limits. */
@NullMarked
package dev.regraft.engine.internal.run;

import org.jspecify.annotations.NullMarked;
