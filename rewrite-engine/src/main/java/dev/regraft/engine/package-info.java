/** Rewrites graphs with matchers. Start at {@link dev.regraft.engine.GraphRewrite}. */
@NullMarked
package dev.regraft.engine;

import org.jspecify.annotations.NullMarked;
