package dev.regraft.engine.internal.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A firing, or a {@code rewritten(e)}, whose result has no answer yet. */
final class OpenFiring<N> {
  final int rule;

  /** Null if the rule has only asked for the answer of {@link #result}. */
  final @Nullable N matched;

  final N result;

  /** How many firings were open before this one. */
  final int depth;

  /** Differs between two firings if the rules may have seen another context or other use counts. */
  final int state;

  final @Nullable OpenFiring<N> outer;

  OpenFiring(
      int rule,
      @Nullable N matched,
      N result,
      int depth,
      int state,
      @Nullable OpenFiring<N> outer) {
    this.rule = rule;
    this.matched = matched;
    this.result = result;
    this.depth = depth;
    this.state = state;
    this.outer = outer;
  }

  /** Returns the node that decides all that follows, if no state is read. */
  N cause() {
    return matched == null ? result : matched;
  }

  /** Returns the firings that lead to {@code last} and itself, outermost first. */
  static <N> List<OpenFiring<N>> path(@Nullable OpenFiring<N> last) {
    List<OpenFiring<N>> path = new ArrayList<>();
    for (OpenFiring<N> firing = last; firing != null; firing = firing.outer) {
      path.add(firing);
    }
    Collections.reverse(path);
    return path;
  }
}
