package dev.regraft.engine.internal.run;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a {@link ScopedFrame} remembers of one node in one context. */
final class Visit<N> {
  final N node;

  /** How many firings were open when it began. */
  final int outerFirings;

  /** The frame's visit before this one, until the frame closes. */
  @Nullable Visit<N> earlier;

  /** Null while the node is being visited. */
  @Nullable N answer;

  /** The last rule that fired on the way to the answer, or {@link Answers#NO_RULE}. */
  int rule = Answers.NO_RULE;

  /** Whether the node might get another answer in another context. */
  boolean dependsOnContext;

  /** Whether a later visit of the node has taken its place in the scope. */
  boolean isShadowed;

  /** The answer is final in every context in which these nodes within it are. */
  List<N> readers = List.of();

  Visit(N node, int outerFirings, @Nullable Visit<N> earlier) {
    this.node = node;
    this.outerFirings = outerFirings;
    this.earlier = earlier;
  }
}
