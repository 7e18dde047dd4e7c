package dev.regraft.integration.testkit;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.Extractor;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.testkit.Conflict;
import dev.regraft.engine.testkit.OverlapChecker;
import dev.regraft.engine.testkit.OverlapReport;
import dev.regraft.integration.testkit.Calc.Add;
import dev.regraft.integration.testkit.Calc.Const;
import dev.regraft.integration.testkit.Calc.Neg;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OverlapCheckerTest {
  /** Knuth and Bendix's completion of the axioms of a group, which is known to be confluent. */
  @RuleSet(ir = Calc.class)
  @Patterns(
      """
      leftUnit: Add(Const(0), x) ~> x,
      leftInverse: Add(Neg(x), x) ~> Const(0),
      associate: Add(Add(x, y), z) ~> Add(x, Add(y, z)),
      leftCancel: Add(Neg(x), Add(x, y)) ~> y,
      rightUnit: Add(x, Const(0)) ~> x,
      negUnit: Neg(Const(0)) ~> Const(0),
      negNeg: Neg(Neg(x)) ~> x,
      rightInverse: Add(x, Neg(x)) ~> Const(0),
      rightCancel: Add(x, Add(Neg(x), y)) ~> y,
      negSum: Neg(Add(x, y)) ~> Add(Neg(y), Neg(x)),
      """)
  static final class Group {}

  /** The tests take these two at a time. */
  @RuleSet(ir = Calc.class)
  @Patterns(
      """
      gather: Mul(Mul(x, Const(a)), Const(b)) ~> Mul(x, Const(a * b)),
      twice: Mul(x, Const(2)) ~> Add(x, x),
      rare: Mul(x, Const(c)) if c == 1000 ~> Effect(x),
      shift: Mul(x, @eight) ~> Shl(x, Const(3)),
      either: (Div | Mod)[x, Neg(y)] ~> Effect(Sub(x, y)),
      modSelf: Mod(x, x) ~> Const(0),
      cancel: Add*[x, Neg(x), rest..] ~> Add*[Const(0), rest..],
      negNeg: Neg(Neg(x)) ~> x,
      splice: Max([before.., Max(inner), after..]) ~> Max([before.., inner.., after..]),
      pair: Max([x, y]) ~> Effect(Add(x, y)),
      present: OrElse(Some(Neg(x)), _) ~> x,
      itself: Effect(Effect(x)) ~> Sub(x, x),
      positive: Shl(x, Const(n)) if n > 0 ~> x,
      negative: Shl(x, Const(n)) if n < 0 ~> Neg(x),
      grows: Sub(x, Const(n)) ~> Sub(x, Const(n + 1)),
      subSelf: Sub(x, x) ~> Const(0),
      impossible: Neg(Const(a)) if a > 5 && a < 3 ~> Const(0),
      """)
  static final class Forms {
    @Extractor
    static boolean eight(Const c) {
      return c.value() == 8;
    }
  }

  private static final PatternMatcher<Calc, Object> GROUP =
      OverlapCheckerTest_GroupMatcher.INSTANCE;

  private static <N> PatternMatcher<N, Object> only(
      PatternMatcher<N, Object> all, String... rules) {
    return all.without(
        all.rules().stream()
            .map(RuleInfo::name)
            .filter(name -> !List.of(rules).contains(name))
            .toArray(String[]::new));
  }

  private static OverlapChecker<Calc, Object> forms(String... rules) {
    return OverlapChecker.of(only(OverlapCheckerTest_FormsMatcher.INSTANCE, rules), Calc.LEAVES);
  }

  private static List<String> pairs(OverlapChecker<?, ?> checker) {
    return checker.run().conflicts().stream()
        .map(conflict -> conflict.outer().name() + " " + conflict.inner().name())
        .toList();
  }

  private static LongStream seeds() {
    return LongStream.rangeClosed(1, Long.getLong("regraft.seeds", 2));
  }

  @Test
  void aConfluentSystemPassesAndNeedsEachOfItsDerivedRules() {
    OverlapChecker.of(GROUP, Calc.LEAVES).run().assertPassed();

    for (RuleInfo derived : GROUP.rules().subList(3, 10)) {
      assertThat(pairs(OverlapChecker.of(GROUP.without(derived.name()), Calc.LEAVES))).isNotEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "gather, twice",
    "gather, rare",
    "gather, shift",
    "either, modSelf",
    "either, negNeg",
    "cancel, negNeg",
    "splice, pair",
    "present, negNeg",
    "itself, itself"
  })
  void findsAConflictThroughEachFormOfPattern(String first, String second) {
    seeds()
        .forEach(
            seed ->
                assertThat(pairs(forms(first, second).seed(seed)))
                    .containsAnyOf(first + " " + second, second + " " + first));
  }

  @Test
  void showsASmallGraphAndBothResults() {
    PatternMatcher<Calc, Object> rules =
        only(OverlapCheckerTest_FormsMatcher.INSTANCE, "gather", "twice");
    OverlapReport<Calc> report =
        OverlapChecker.of(rules, List.of(new Calc.Var("a"), new Const(1)))
            .allowing("gather", "gather")
            .run();

    assertThat(assertThrows(AssertionError.class, report::assertPassed))
        .hasMessageThat()
        .endsWith(
            """
            give different results
              input: Mul(Mul(Var("a"), Const(0)), Const(2))
              gather at the root
                ends as Mul(Var("a"), Const(0))
              twice at the root
                ends as Add(Mul(Var("a"), Const(0)), Mul(Var("a"), Const(0)))\
            """);
  }

  @Test
  void rulesWhoseGuardsExcludeEachOtherDoNotOverlap() {
    assertThat(forms("positive", "negative").run().toString())
        .startsWith("0 conflicts in 0 overlapping pairs of 2 rules");
  }

  @Test
  void anOutcomeThatNeverEndsIsAConflict() {
    List<Conflict<Calc>> conflicts = forms("grows", "subSelf").maxRewrites(50).run().conflicts();

    assertThat(conflicts).hasSize(1);
    assertThat(conflicts.get(0).toString()).contains("had not stopped");
  }

  @Test
  void aRuleThatNeverFiresKeepsTheReportFromPassing() {
    OverlapReport<Calc> report = forms("negNeg", "impossible").run();

    assertThat(assertThrows(AssertionError.class, report::assertPassed))
        .hasMessageThat()
        .contains("never fired: impossible");
  }

  @Test
  void takesAHandWrittenRule() {
    PatternMatcher<Calc, Object> byHand =
        PatternMatcher.of(
            CalcIr.INSTANCE,
            "byHand",
            node -> node instanceof Neg neg ? new Add(neg.operand(), new Const(7)) : null);

    assertThat(pairs(OverlapChecker.of(only(GROUP, "negNeg").plus(byHand), Calc.LEAVES)))
        .containsExactly("negNeg byHand");
  }

  @Test
  void leavesOutWhatTheUserAccepts() {
    OverlapChecker<Calc, Object> checker = forms("gather", "twice", "shift");

    assertThat(pairs(checker.allowing("twice", "gather").allowing("gather", "gather")))
        .containsExactly("gather shift");
    assertThat(pairs(checker.sameResult((a, b) -> true))).isEmpty();
    assertThrows(IllegalArgumentException.class, () -> checker.allowing("twice", "gathers"));
  }

  @Test
  void asksForAContext() {
    OverlapChecker<Calc, AtomicInteger> checker =
        OverlapChecker.of(RuleCheckerTest_BudgetedMatcher.INSTANCE, Calc.LEAVES);

    assertThat(assertThrows(IllegalStateException.class, checker::run))
        .hasMessageThat()
        .endsWith("OverlapChecker.context");
    checker.context(() -> new AtomicInteger(100)).run().assertPassed();
  }

  /** The rules of each pair fire together on very few constants. */
  @RuleSet(ir = Ssa.class)
  @Patterns(
      """
      byPower: Sdiv(x, @pow2(n)) ~> Sshr(x, K(n)),
      byNegative: Sdiv(x, K(c)) if c < -1 && x.ty() == I64 ~> Neg(x),
      halves: Or(And(x, K(a)), And(x, K(b))) if a == ~b ~> x,
      lowByte: And(x, K(c)) if c == 255 ~> Urem(x, K(c + 1)),
      """)
  static final class Rare {}

  @Test
  void findsGuardsThatMeetOnlyAtASpecialValue() {
    OverlapChecker<Ssa, Object> checker =
        OverlapChecker.of(OverlapCheckerTest_RareMatcher.INSTANCE, Ssa.LEAVES);

    for (long seed = 1; seed <= Long.getLong("regraft.seeds", 10); seed++) {
      assertThat(pairs(checker.seed(seed))).containsExactly("byPower byNegative", "halves lowByte");
    }
  }

  @Test
  void buildsWellTypedOverlaps() {
    PatternMatcher<Ssa, Object> rules =
        only(PeepholesMatcher.INSTANCE, "gather", "mulTwo", "uextTwice", "truncBack");

    assertThat(pairs(OverlapChecker.of(rules, Ssa.LEAVES)))
        .containsAtLeast("gather mulTwo", "truncBack uextTwice");
  }
}
