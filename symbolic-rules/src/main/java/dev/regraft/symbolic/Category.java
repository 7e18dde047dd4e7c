package dev.regraft.symbolic;

import dev.regraft.engine.PatternMatcher;
import dev.regraft.symbolic.rules.BitsMatcher;
import dev.regraft.symbolic.rules.BooleanAlgebraMatcher;
import dev.regraft.symbolic.rules.BoundsFoldingMatcher;
import dev.regraft.symbolic.rules.CanonicalOrderMatcher;
import dev.regraft.symbolic.rules.CastsMatcher;
import dev.regraft.symbolic.rules.ChoicesMatcher;
import dev.regraft.symbolic.rules.ComparisonsMatcher;
import dev.regraft.symbolic.rules.ConstantFoldingMatcher;
import dev.regraft.symbolic.rules.DeadRangesMatcher;
import dev.regraft.symbolic.rules.DivModRangesMatcher;
import dev.regraft.symbolic.rules.DivModRecombinationMatcher;
import dev.regraft.symbolic.rules.DivisionMatcher;
import dev.regraft.symbolic.rules.FastMathMatcher;
import dev.regraft.symbolic.rules.GatesMatcher;
import dev.regraft.symbolic.rules.GepPushingMatcher;
import dev.regraft.symbolic.rules.IdentitiesMatcher;
import dev.regraft.symbolic.rules.MinMaxMatcher;
import dev.regraft.symbolic.rules.NegationMatcher;
import dev.regraft.symbolic.rules.NestedDivModMatcher;
import dev.regraft.symbolic.rules.PowersMatcher;
import dev.regraft.symbolic.rules.ReassociationMatcher;
import dev.regraft.symbolic.rules.SelfFoldingMatcher;
import dev.regraft.symbolic.rules.ShrinkingMatcher;
import dev.regraft.symbolic.rules.TermCombiningMatcher;
import dev.regraft.symbolic.rules.ValidityMatcher;
import dev.regraft.symbolic.rules.VectorFoldingMatcher;
import dev.regraft.symbolic.rules.ZeroFoldingMatcher;

/** The simplifier's rule sets, in the order in which it tries them. Each also works alone. */
public enum Category {
  /** {@code 2 + 3} is {@code 5}. */
  CONSTANT_FOLDING,
  /** Operations on constant vectors, lane by lane. */
  VECTOR_FOLDING,
  /** A node whose bounds leave it one value. */
  BOUNDS_FOLDING,
  /** {@code x*1} is {@code x}. */
  IDENTITIES,
  /** {@code x*0} is {@code 0}. */
  ZERO_FOLDING,
  /** {@code x - x} is {@code 0}. */
  SELF_FOLDING,
  /** {@code p && (p || q)} is {@code p}. */
  BOOLEAN_ALGEBRA,
  /** Conversions that change nothing. */
  CASTS,
  /** {@code pow(x, 2)} is {@code x*x}. */
  POWERS,
  /** Lane selection moves toward the leaves. */
  GEP_PUSHING,
  /** Loads and stores whose gate is decided. */
  GATES,
  /** {@code x*2 + y + x} is {@code x*3 + y}. */
  TERM_COMBINING,
  /** {@code 2*x} is {@code x*2}. */
  CANONICAL_ORDER,
  /** {@code max(max(x, 1), 2)} is {@code max(x, 2)}. */
  REASSOCIATION,
  /** {@code -(-x % -y)} is {@code x % y}. */
  NEGATION,
  /** {@code x*6 / 4} is {@code x*3 / 2}. */
  DIVISION,
  /** Division and remainder made smaller by the ranges of their operands. */
  DIV_MOD_RANGES,
  /** {@code x/2/3} is {@code x/6}. */
  NESTED_DIV_MOD,
  /** {@code x/4*4 + x%4} is {@code x}. */
  DIV_MOD_RECOMBINATION,
  /** {@code min(x, y) <= x} is {@code true}. */
  COMPARISONS,
  /** {@code p ? x : x} is {@code x}. */
  WHERE,
  /** {@code max(x, x + 1)} is {@code x + 1}. */
  MIN_MAX,
  /** {@code x ^ y ^ y} is {@code x}. */
  BITS,
  /** Loops that run once or never. */
  DEAD_RANGES,
  /**
   * A condition under the others, a branch under its condition, and the search for a smaller form.
   */
  VALIDITY,
  /** Float algebra that is not exact. It is no part of {@link Symbolic#symbolic}. */
  FAST_MATH;

  /** The rules of this category. */
  public PatternMatcher<UOp, Object> rules() {
    return switch (this) {
      case CONSTANT_FOLDING -> ConstantFoldingMatcher.INSTANCE;
      case VECTOR_FOLDING -> VectorFoldingMatcher.INSTANCE;
      case BOUNDS_FOLDING -> BoundsFoldingMatcher.INSTANCE;
      case IDENTITIES -> IdentitiesMatcher.INSTANCE;
      case ZERO_FOLDING -> ZeroFoldingMatcher.INSTANCE;
      case SELF_FOLDING -> SelfFoldingMatcher.INSTANCE;
      case BOOLEAN_ALGEBRA -> BooleanAlgebraMatcher.INSTANCE;
      case CASTS -> CastsMatcher.INSTANCE;
      case POWERS -> PowersMatcher.INSTANCE;
      case GEP_PUSHING -> GepPushingMatcher.INSTANCE;
      case GATES -> GatesMatcher.INSTANCE;
      case TERM_COMBINING -> TermCombiningMatcher.INSTANCE;
      case CANONICAL_ORDER -> CanonicalOrderMatcher.INSTANCE;
      case REASSOCIATION -> ReassociationMatcher.INSTANCE;
      case NEGATION -> NegationMatcher.INSTANCE;
      case DIVISION -> DivisionMatcher.INSTANCE;
      case DIV_MOD_RANGES -> DivModRangesMatcher.INSTANCE;
      case NESTED_DIV_MOD -> NestedDivModMatcher.INSTANCE;
      case DIV_MOD_RECOMBINATION -> DivModRecombinationMatcher.INSTANCE;
      case COMPARISONS -> ComparisonsMatcher.INSTANCE;
      case WHERE -> ChoicesMatcher.INSTANCE;
      case MIN_MAX -> MinMaxMatcher.INSTANCE;
      case BITS -> BitsMatcher.INSTANCE;
      case DEAD_RANGES -> DeadRangesMatcher.INSTANCE;
      case VALIDITY -> ValidityMatcher.INSTANCE.plus(ShrinkingMatcher.INSTANCE);
      case FAST_MATH -> FastMathMatcher.INSTANCE;
    };
  }
}
