package dev.regraft.engine;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The listeners of one run. */
final class Audience<N> {
  private final Settings<N> settings;
  private final List<RewriteListener<N>> listeners;
  private final List<RewriteListener<N>> hearingAttempts;

  /** What a listener threw, for which no rule is to blame. */
  private @Nullable RuntimeException failure;

  private Audience(Settings<N> settings, List<RewriteListener<N>> listeners) {
    this.settings = settings;
    this.listeners = listeners;
    hearingAttempts = listeners.stream().filter(RewriteListener::hearsAttempts).toList();
  }

  /** Returns those who listen, the log among them, or null if nobody does. */
  static <N> @Nullable Audience<N> of(Settings<N> settings) {
    List<RewriteListener<N>> listeners =
        Settings.MAY_LOG ? Log.addedTo(settings.listeners) : settings.listeners;
    return listeners.isEmpty() ? null : new Audience<>(settings, listeners);
  }

  /** Announces the run, and returns what is to offer its nodes. */
  Matching<N> start(N root, @Nullable Object ctx) {
    Rewriter<N, ?> rewriter = new Rewriter<>(settings);
    tell(listeners, listener -> listener.started(rewriter, root));
    return hearingAttempts.isEmpty()
        ? new Matching<>(settings.ir, root, ctx, settings.leavesRulesOut(), settings.needs())
        : ObservedMatching.of(settings.ir, root, ctx, settings.needs(), this::tried);
  }

  private void tried(Attempt<N> attempt) {
    tell(hearingAttempts, listener -> listener.tried(attempt));
  }

  void fired(int tag, Stage stage, N before, N after) {
    Firing<N> firing = new Firing<>(settings.ir, settings.rule(tag), stage, before, after);
    tell(listeners, listener -> listener.fired(firing));
  }

  void rebuilt(N before, N after) {
    tell(listeners, listener -> listener.rebuilt(before, after));
  }

  boolean threw(RuntimeException thrown) {
    return thrown == failure;
  }

  private void tell(List<RewriteListener<N>> hearers, Consumer<RewriteListener<N>> news) {
    try {
      hearers.forEach(news);
    } catch (RuntimeException e) {
      failure = e;
      throw e;
    }
  }
}
