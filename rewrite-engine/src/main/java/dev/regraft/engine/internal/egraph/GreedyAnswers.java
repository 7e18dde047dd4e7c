package dev.regraft.engine.internal.egraph;

import dev.regraft.engine.RewriteListener;
import dev.regraft.engine.RewriteLoopException;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.Stage;
import dev.regraft.engine.internal.match.Evaluator;
import dev.regraft.engine.internal.match.MatchState;
import dev.regraft.engine.internal.match.Trial;
import dev.regraft.engine.internal.run.Run;
import dev.regraft.engine.internal.run.RunObserver;
import dev.regraft.engine.internal.run.RunOptions;
import dev.regraft.engine.spi.IrAccess;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Serves {@code rewritten(e)} with a greedy run of the rules that are no equalities. So a rule gets
 * the same answer as it would outside an e-graph, and never one that is still to improve.
 */
final class GreedyAnswers<N> implements Evaluator<N>, RunObserver<N> {
  private final Program<N> program;
  private final Rebuilder<N> rebuilder;
  private final BooleanSupplier poll;
  private @Nullable RunOptions<N> options;

  GreedyAnswers(Program<N> program, Rebuilder<N> rebuilder, BooleanSupplier poll) {
    this.program = program;
    this.rebuilder = rebuilder;
    this.poll = poll;
  }

  @Override
  public N answer(MatchState<N> asker, N node) {
    if (options == null) {
      options = new RunOptions<>(program.greedy, null).withCancelIf(poll);
    }
    return Run.finished(options, List.of(node), asker.context().ctx(), this).results().get(0);
  }

  /** A copy of an {@code @Identity} node must not come back to the e-graph as another node. */
  @Override
  public void rebuilt(N before, N after) {
    IrAccess<N> ir = program.schema.access();
    int op = ir.op(before);
    if (ir.op(after) == op && ir.childCount(op, before) == ir.childCount(op, after)) {
      rebuilder.classify(op, before, program.schema.children(after), after);
    }
  }

  @Override
  public void started(List<N> roots) {}

  @Override
  public boolean hearsAttempts() {
    return false;
  }

  @Override
  public void tried(Trial<N> trial) {}

  @Override
  public void fired(RuleInfo rule, Stage stage, N before, N after) {}

  @Override
  public void looped(RewriteLoopException loop) {}

  @Override
  public boolean threw(RuntimeException thrown) {
    return false;
  }

  @Override
  public @Nullable RewriteListener<N> forFunctions() {
    return null;
  }
}
