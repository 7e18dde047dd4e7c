package dev.regraft.symbolic;

import dev.regraft.engine.GraphRewrite;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.symbolic.linear.LongSums;
import dev.regraft.symbolic.rules.FastMathMatcher;
import dev.regraft.symbolic.rules.FullMatcher;
import dev.regraft.symbolic.rules.SimpleMatcher;
import java.util.function.UnaryOperator;

/** The simplifier. {@link Category} has its parts. */
public final class Symbolic {
  private Symbolic() {}

  /** The cheap, local rules: folding, identities, boolean algebra, casts and lanes. */
  public static PatternMatcher<UOp, Object> symbolicSimple() {
    return SimpleMatcher.INSTANCE;
  }

  /** Every category but {@link Category#FAST_MATH}. It keeps each value bit for bit. */
  public static PatternMatcher<UOp, Object> symbolic() {
    return FullMatcher.INSTANCE;
  }

  /** {@link #symbolic}, and float algebra that is right for real numbers but not to the bit. */
  public static PatternMatcher<UOp, Object> fastMath() {
    return symbolic().plus(FastMathMatcher.INSTANCE);
  }

  /**
   * Rewrites with {@link #symbolic}, and also combines the terms of sums too long for its rules.
   */
  public static UOp simplify(UOp root) {
    return simplify(root, node -> GraphRewrite.graphRewrite(symbolic(), node));
  }

  /** As {@link #simplify(UOp)}, with a rewrite of your own, such as one that has a listener. */
  @SuppressWarnings("ReferenceEquality") // An untouched graph comes back as the same object.
  public static UOp simplify(UOp root, UnaryOperator<UOp> rewrite) {
    UOp combined = LongSums.combine(root);
    UOp result;
    do {
      result = rewrite.apply(combined);
      combined = LongSums.combine(result);
    } while (combined != result);
    return result;
  }
}
