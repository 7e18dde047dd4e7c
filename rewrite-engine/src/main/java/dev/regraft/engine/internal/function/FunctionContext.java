package dev.regraft.engine.internal.function;

import dev.regraft.engine.internal.graph.Schema;
import org.jspecify.annotations.Nullable;

/**
 * What all the rules of one instance share.
 *
 * @param root the graph in which uses are counted, or null if no rule counts them
 */
record FunctionContext<N>(Schema<N> schema, FunctionRunHandle<N> instance, @Nullable N root) {}
