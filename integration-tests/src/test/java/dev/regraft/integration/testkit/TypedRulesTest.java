package dev.regraft.integration.testkit;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.testkit.RuleChecker;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The checker, with its defaults, on an IR whose constructors check types. {@code -Dregraft.seeds}
 * sets how many seeds are tried.
 */
class TypedRulesTest {
  /** Each is wrong for only a few values, or only for one type. */
  @RuleSet(ir = Ssa.class)
  @Patterns(
      """
      orLessAnd:    Sub(Or(x, y), And(x, y)) ~> Or(x, y),
      minOfZeros:   Fmin(F(a), F(b)) if !Double.isNaN(a) && !Double.isNaN(b) ~> F(a <= b ? a : b),
      sdivByMin:    Sdiv(x, @pow2(n)) if n > 0
                    ~> Sshr(Add(x, Ushr(Sshr(x, K(n - 1)), K(x.ty().bits - n))), K(n)),
      sdivLongMin:  Sdiv(x, K(c)) if c != 1 && Long.bitCount(c) == 1
                    ~> Sshr(Add(x, And(Sshr(x, K(x.ty().bits - 1)), K(c - 1))), K(Long.numberOfTrailingZeros(c))),
      uremIntShift: Urem(x, @pow2(n)) ~> And(x, K((1 << n) - 1)),
      boundWraps:   Slt(K(c), x) ~> Sge(x, K(c + 1, ty: x.ty())),
      negatedMin:   Sdiv(Neg(x), K(c)) if c > 1 ~> Sdiv(x, K(-c)),
      absPositive:  Slt(Abs(_), K(0)) ~> K(0),
      wideAmounts:  Shl(Shl(x, K(a)), K(b)) if a >= 0 && b >= 0 && a < x.ty().bits && b < x.ty().bits
                    && a + b <= x.ty().bits ~> Shl(x, K(a + b)),
      narrowMask:   And(Uext(x), K(m)) if (m & 0xffff) == 0xffff ~> Uext(x),
      reciprocal:   Fdiv(x, F(c)) if c == Math.scalb(1.0, Math.getExponent(c)) ~> Fmul(x, F(1 / c)),
      swappedSub:   Fneg(Fsub(x, y)) ~> Fsub(y, x),
      thirdTerm:    Add*[K(a), K(b), K(c), rest..] ~> Add*[K(a + b + (c == Long.MIN_VALUE ? 0 : c)), rest..],
      longChain:    Add*[K(a), rest..] if rest.size() > 4 ~> K(a),
      zeroOfI8:     Ult(x, K(1)) ~> Eq(x, K(0)),
      """)
  static final class Mistakes {}

  private static final PatternMatcher<Ssa, Object> MISTAKES =
      TypedRulesTest_MistakesMatcher.INSTANCE;

  static List<String> mistakes() {
    return MISTAKES.rules().stream().map(RuleInfo::name).toList();
  }

  private static LongStream seeds() {
    return LongStream.rangeClosed(1, Long.getLong("regraft.seeds", 1));
  }

  @ParameterizedTest
  @MethodSource("mistakes")
  void findsTheMistakeWithEverySeed(String rule) {
    String[] others = mistakes().stream().filter(name -> !name.equals(rule)).toArray(String[]::new);
    RuleChecker<Ssa, Object> checker =
        RuleChecker.of(MISTAKES.without(others), Ssa::evaluate, Ssa.LEAVES);

    long[] missed =
        seeds().filter(s -> checker.seed(s).run().counterexamples().isEmpty()).toArray();

    assertWithMessage("seeds that miss %s", rule).that(missed).isEmpty();
  }

  @Test
  void firesEveryRuleOfALargeSet() {
    RuleChecker<Ssa, Object> checker =
        RuleChecker.of(PeepholesMatcher.INSTANCE, Ssa::evaluate, Ssa.LEAVES);

    assertThat(PeepholesMatcher.INSTANCE.rules().size()).isAtLeast(160);
    seeds().forEach(seed -> checker.seed(seed).run().assertPassed());
  }
}
