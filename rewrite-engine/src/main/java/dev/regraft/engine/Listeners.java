package dev.regraft.engine;

import dev.regraft.engine.internal.match.Trial;
import dev.regraft.engine.internal.run.RunObserver;
import dev.regraft.engine.internal.trace.LogSetup;
import dev.regraft.engine.internal.trace.LoggingListener;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns what one run reports into the events that its listeners get. */
final class Listeners<N> implements RunObserver<N> {
  private final Rewriter<N, ?> rewriter;
  private final List<RewriteListener<N>> all;
  private final List<RewriteListener<N>> hearingAttempts;
  private @Nullable RuntimeException failure;

  private Listeners(Rewriter<N, ?> rewriter, List<RewriteListener<N>> all) {
    this.rewriter = rewriter;
    this.all = all;
    hearingAttempts = all.stream().filter(RewriteListener::hearsAttempts).toList();
  }

  /** Returns an observer for these listeners and the log, or null if nobody listens. */
  static <N> @Nullable RunObserver<N> of(Rewriter<N, ?> rewriter, List<RewriteListener<N>> given) {
    List<RewriteListener<N>> all = LogSetup.EXISTS ? LoggingListener.addedTo(given) : given;
    return all.isEmpty() ? null : new Listeners<>(rewriter, all);
  }

  @Override
  public void started(List<N> roots) {
    if (roots.size() == 1) {
      tell(all, listener -> listener.started(rewriter, roots.get(0)));
    } else {
      tell(all, listener -> listener.startedAll(rewriter, roots));
    }
  }

  @Override
  public boolean hearsAttempts() {
    return !hearingAttempts.isEmpty();
  }

  @Override
  public void tried(Trial<N> trial) {
    Attempt<N> attempt =
        new Attempt<>(rewriter.ir(), trial.rule(), trial.node(), trial.outcome(), trial.nanos());
    if (trial.isOfScopeRule()) {
      tell(hearingAttempts, listener -> listener.triedScope(attempt));
    } else {
      tell(hearingAttempts, listener -> listener.tried(attempt));
    }
  }

  @Override
  public void fired(RuleInfo rule, Stage stage, N before, N after) {
    Firing<N> firing = new Firing<>(rewriter.ir(), rule, stage, before, after);
    tell(all, listener -> listener.fired(firing));
  }

  @Override
  public void rebuilt(N before, N after) {
    tell(all, listener -> listener.rebuilt(before, after));
  }

  @Override
  public void looped(RewriteLoopException loop) {
    tell(all, listener -> listener.looped(loop));
  }

  @Override
  public boolean threw(RuntimeException thrown) {
    return thrown == failure;
  }

  @Override
  public @Nullable RewriteListener<N> forFunctions() {
    return hearingAttempts.isEmpty() ? null : new ForFunctions();
  }

  private final class ForFunctions implements RewriteListener<N> {
    @Override
    public void fired(Firing<N> firing) {}

    @Override
    public boolean hearsAttempts() {
      return true;
    }

    @Override
    public void startedFunctions(List<RuleInfo> rules) {
      tell(hearingAttempts, listener -> listener.startedFunctions(rules));
    }

    @Override
    public void triedInFunction(Attempt<N> attempt) {
      tell(hearingAttempts, listener -> listener.triedInFunction(attempt));
    }
  }

  private void tell(List<RewriteListener<N>> listeners, Consumer<RewriteListener<N>> event) {
    try {
      listeners.forEach(event);
    } catch (RuntimeException e) {
      failure = e;
      throw e;
    }
  }
}
