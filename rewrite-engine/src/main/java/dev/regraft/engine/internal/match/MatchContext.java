package dev.regraft.engine.internal.match;

import dev.regraft.engine.RewriteListener;
import dev.regraft.engine.internal.cancel.Cancellation;
import dev.regraft.engine.internal.function.FunctionInstances;
import dev.regraft.engine.internal.graph.Equality;
import dev.regraft.engine.internal.graph.Schema;
import dev.regraft.engine.internal.graph.UseGraph;
import dev.regraft.engine.spi.RuleTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What all the offers of one run share.
 *
 * @param ctx the user's context, at the roots
 * @param useGraph null unless a rule counts uses
 */
public record MatchContext<N>(
    Schema<N> schema,
    @Nullable Object ctx,
    Equality<N> equality,
    @Nullable UseGraph<N> useGraph,
    ResultLog<N> log,
    Work work,
    Evaluator<N> evaluator,
    FunctionInstances<N> functions,
    @Nullable Cancellation cancellation) {

  /** Prepares to match in the graph below {@code roots}, with the needs of {@link RuleTable}. */
  public static <N> MatchContext<N> of(
      Schema<N> schema,
      List<N> roots,
      @Nullable Object ctx,
      int needs,
      boolean[] handled,
      Evaluator<N> evaluator,
      @Nullable RewriteListener<N> functionListener,
      @Nullable Cancellation cancellation) {
    return new MatchContext<>(
        schema,
        ctx,
        new Equality<>(schema),
        (needs & RuleTable.TOPOLOGY) != 0 ? new UseGraph<>(schema.access(), roots) : null,
        new ResultLog<>(handled),
        new Work(),
        evaluator,
        new FunctionInstances<>(roots, functionListener, cancellation),
        cancellation);
  }
}
