package dev.regraft.examples.calcite;

import dev.regraft.engine.Rewriter;
import org.apache.calcite.rex.RexNode;

/** The pass: {@link Normalize} on the way down, and {@link Simplify} on the way up. */
public final class RexSimplifier {
  static final Rewriter<Object, Object> PASS =
      Rewriter.of(SimplifyMatcher.INSTANCE, NormalizeMatcher.INSTANCE).mergingEqual();

  private RexSimplifier() {}

  /** Returns an expression with the same value, errors and type, which may lose its nullability. */
  public static RexNode simplify(RexNode expression) {
    return (RexNode) PASS.rewrite(expression);
  }
}
