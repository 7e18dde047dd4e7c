/** Algorithms on graphs of any IR. None recurses without a bound, or calls a node's own methods. */
@NullMarked
package dev.regraft.engine.internal.graph;

import org.jspecify.annotations.NullMarked;
