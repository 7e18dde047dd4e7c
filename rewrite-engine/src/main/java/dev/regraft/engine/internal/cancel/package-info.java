/** Lets the user end a run from outside. */
@NullMarked
package dev.regraft.engine.internal.cancel;

import org.jspecify.annotations.NullMarked;
