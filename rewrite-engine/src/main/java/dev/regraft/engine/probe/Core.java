package dev.regraft.engine.probe;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.Attempt;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.Rewriter;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The way into what the engine's own package does not make public. */
public abstract class Core {
  private static @Nullable Core instance;

  // The class registers itself as it loads, which spares a plain run from loading either.
  static {
    try {
      Class.forName("dev.regraft.engine.CoreAccess");
    } catch (ClassNotFoundException e) {
      throw new LinkageError("the engine's jar is incomplete", e);
    }
  }

  protected Core() {}

  protected static void register(Core core) {
    instance = core;
  }

  /** Returns the one instance. */
  public static Core get() {
    return requireNonNull(instance);
  }

  /** Returns the rules that are switched on, in the order in which they are tried. */
  public abstract <N> List<CompiledRule<N>> rules(PatternMatcher<N, ?> matcher);

  /** Returns the {@code bpm} and then the {@code pm}, as far as they exist. */
  public abstract <N> List<PatternMatcher<N, ?>> matchers(Rewriter<N, ?> rewriter);

  /** Returns whether a replaced node is gone from the whole graph: no gate, no single pass. */
  public abstract boolean replacesEverywhere(Rewriter<?, ?> rewriter);

  /** Offers one node of the graph below {@code root} to the rules, and reports each attempt. */
  public abstract <N> @Nullable N offer(
      PatternMatcher<N, ?> matcher,
      N node,
      @Nullable Object ctx,
      N root,
      Consumer<Attempt<N>> observer);
}
