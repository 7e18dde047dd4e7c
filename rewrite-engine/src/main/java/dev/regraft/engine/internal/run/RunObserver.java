package dev.regraft.engine.internal.run;

import dev.regraft.engine.RewriteListener;
import dev.regraft.engine.RewriteLoopException;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.Stage;
import dev.regraft.engine.internal.match.Trial;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hears what one run does. */
public interface RunObserver<N> {
  /** Called first, with the graphs that are to be rewritten. */
  void started(List<N> roots);

  /** Returns whether the run is to time its attempts and call {@link #tried}. */
  boolean hearsAttempts();

  void tried(Trial<N> trial);

  void fired(RuleInfo rule, Stage stage, N before, N after);

  /** Called when a node is copied because its children changed. */
  void rebuilt(N before, N after);

  /** Called when a loop is tolerated. */
  void looped(RewriteLoopException loop);

  /** Returns whether the observer threw this itself, so that no rule is to be named for it. */
  boolean threw(RuntimeException thrown);

  /** Returns the listener for the pattern functions that the rules call, or null. */
  @Nullable RewriteListener<N> forFunctions();
}
