package dev.regraft.engine.internal.function;

import dev.regraft.engine.internal.cancel.Cancellation;
import dev.regraft.engine.internal.graph.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What all the rules of one instance share. */
final class FunctionContext<N> {
  final Schema<N> schema;
  final FunctionRunHandle<N> instance;

  // Generated constructors take one root and no condition, so a rewrite sets these afterwards.

  /** The graph in which uses are counted. It is empty if no rule counts them. */
  List<N> roots;

  @Nullable Cancellation cancellation;

  FunctionContext(Schema<N> schema, FunctionRunHandle<N> instance, @Nullable N root) {
    this.schema = schema;
    this.instance = instance;
    roots = root == null ? List.of() : List.of(root);
  }
}
