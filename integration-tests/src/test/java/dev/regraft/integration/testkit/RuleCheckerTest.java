package dev.regraft.integration.testkit;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.Extractor;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.testkit.CheckReport;
import dev.regraft.engine.testkit.Counterexample;
import dev.regraft.engine.testkit.Counterexample.Kind;
import dev.regraft.engine.testkit.Instance;
import dev.regraft.engine.testkit.RuleChecker;
import dev.regraft.integration.testkit.Calc.Add;
import dev.regraft.integration.testkit.Calc.Const;
import dev.regraft.integration.testkit.Calc.Div;
import dev.regraft.integration.testkit.Calc.Mul;
import dev.regraft.integration.testkit.Calc.Neg;
import dev.regraft.integration.testkit.Calc.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class RuleCheckerTest {
  @RuleSet(ir = Calc.class)
  @Patterns(
      """
      repeated: Sub(x, x) ~> Const(0),
      divMod: Add*[Mod(x, n), Mul[Div(x, n), n], rest..] ~> Add*[x, rest..],
      likeTerms: Add(@scaled(x, a), @scaled(x, b)) ~> Mul(x, Const(a + b)),
      rare: Mul(Mul(x, Const(a)), Const(b)) if a == 1000 && b == -a ~> Mul(x, Const(a * b)),
      splice: Max([before.., Max(inner), after..]) ~> Max([before.., inner.., after..]),
      twoConstants: Max[Const(a), Const(b), rest..] ~> Max([rest.., Const(Math.max(a, b))]),
      allEqual: Max([x, (x)..]) ~> x,
      present: OrElse(Some(x), _) ~> x,
      absent: OrElse(None, x) ~> x,
      constantLast: Mul(c @ Const(_), x @ !Const(_)) ~> Mul(x, c),
      either: (Div | Mul)(x, Const(1) | Neg(Const(-1))) ~> x,
      """)
  static final class Sound {
    record Scaled(Calc term, int factor) {}

    @Extractor
    static Scaled scaled(Calc e) {
      return e instanceof Mul m && m.right() instanceof Const c
          ? new Scaled(m.left(), c.value())
          : new Scaled(e, 1);
    }

    @Rule("Add(Const(a), Const(b))")
    static Calc fold(int a, int b) {
      return new Const(a + b);
    }
  }

  @RuleSet(ir = Typed.class)
  @Patterns(
      """
      nested: Where(Less(a, b), Where(Less(a, b), x, _), y) ~> Where(Less(a, b), x, y),
      hoist: Add(Where(c, a, b), Where(c, x, y)) ~> Where(c, Add(a, x), Add(b, y)),
      widen: Cast(Cast(x, F64), type) if type == x.type() ~> x,
      deep: Mul(Add(Mul(a, b), Mul(c, d)), Add(Mul(e, f), Const(0.0))) if a.type() == Type.U5
          ~> Mul(Add(Mul(a, b), Mul(c, d)), Mul(e, f)),
      """)
  static final class WellTyped {}

  @RuleSet(ir = Calc.class)
  @Patterns(
      """
      foldDiv: Div(Const(a), Const(b)) ~> Const(a / b),
      subToAdd: Sub(x, y) ~> Add(x, Neg(y)),
      addToSub: Add(x, Neg(y)) ~> Sub(x, y),
      losesValue: Mul(x, Const(1)) ~> Add(x, Mod(Const(0), x)),
      impossible: Neg(Const(a)) if a > 5 && a < 3 ~> Const(0),
      effect: Effect(Effect(x)) ~> Effect(x),
      grows: Shl(x, Const(n)) ~> Shl(x, Const(n + 32)),
      """)
  @SuppressWarnings("regraft:loop:addToSub")
  static final class Faulty {}

  @RuleSet(ir = Calc.class, context = AtomicInteger.class)
  @Patterns("budgeted: Neg(Neg(x)) if ctx.getAndDecrement() > 0 ~> x")
  static final class Budgeted {}

  private static <C> RuleChecker<Calc, C> checker(PatternMatcher<Calc, C> pm) {
    return RuleChecker.of(pm, Calc::evaluate, Calc.LEAVES).instances(60);
  }

  private static CheckReport<Calc> faulty(String rule) {
    return checker(RuleCheckerTest_FaultyMatcher.INSTANCE).maxRewrites(200).only(rule).run();
  }

  private static Counterexample<Calc> first(CheckReport<Calc> report, Kind kind) {
    return report.counterexamples().stream()
        .filter(c -> c.kind() == kind)
        .findFirst()
        .orElseThrow();
  }

  @Test
  void makesEveryFormOfPatternFire() {
    CheckReport<Calc> report = checker(RuleCheckerTest_SoundMatcher.INSTANCE).run().assertPassed();

    assertThat(report.toString()).matches("0 counterexamples in \\d+ instances of 12 rules.*");
  }

  @Test
  void buildsWellTypedInstancesOfDeepPatterns() {
    List<String> fired = new ArrayList<>();

    RuleChecker.of(RuleCheckerTest_WellTypedMatcher.INSTANCE, Typed::evaluate, Typed.LEAVES)
        .instances(50)
        .onInstance(instance -> fired.add(instance.rule().name()))
        .run()
        .assertPassed();

    assertThat(fired).hasSize(4 * 50);
  }

  @Test
  void findsABodyThatThrows() {
    Counterexample<Calc> found = first(faulty("foldDiv"), Kind.THROWS);

    assertThat(found.input()).isEqualTo(new Div(new Const(0), new Const(0)));
    assertThat(found.toString()).contains("ArithmeticException");
  }

  @Test
  void findsALoopAndNamesItsRules() {
    Counterexample<Calc> found = first(faulty("addToSub"), Kind.DOES_NOT_END);

    assertThat(found.rule().name()).isEqualTo("subToAdd");
    assertThat(CalcIr.INSTANCE.size(found.input())).isAtMost(4);
    assertThat(found.toString()).contains("by addToSub");
  }

  @Test
  void findsARuleThatNeverStops() {
    assertThat(first(faulty("grows"), Kind.DOES_NOT_END).toString()).contains("had not stopped");
  }

  @Test
  void aResultMustHaveAValueWhereTheInputHasOne() {
    assertThat(first(faulty("losesValue"), Kind.WRONG_VALUE).toString()).contains("has no value");
  }

  @Test
  void findsAResultThatASecondRunChanges() {
    CheckReport<Calc> report =
        checker(RuleCheckerTest_BudgetedMatcher.INSTANCE)
            .instances(400)
            .context(() -> new AtomicInteger(1))
            .run();

    assertThat(first(report, Kind.NOT_IDEMPOTENT).toString()).contains("1. budgeted: Neg(Neg(");
  }

  @Test
  void listsWhatItCouldNotCheck() {
    CheckReport<Calc> silent = faulty("impossible").assertNoCounterexample();
    CheckReport<Calc> valueless =
        checker(RuleCheckerTest_FaultyMatcher.INSTANCE.without(OTHERS)).only("effect").run();

    assertThat(silent.neverFired().stream().map(RuleInfo::name)).containsExactly("impossible");
    assertThat(assertThrows(AssertionError.class, silent::assertPassed))
        .hasMessageThat()
        .contains("never fired: impossible");
    assertThat(valueless.neverCompared().stream().map(RuleInfo::name)).containsExactly("effect");
    assertThat(assertThrows(AssertionError.class, valueless::assertPassed))
        .hasMessageThat()
        .contains("effects have no value");
  }

  private static final String[] OTHERS = {"foldDiv", "subToAdd", "losesValue", "grows"};

  @Test
  void checksAHandWrittenRule() {
    PatternMatcher<Calc, Object> wrong =
        PatternMatcher.of(
            CalcIr.INSTANCE,
            "negOfSum",
            node ->
                node instanceof Neg neg && neg.operand() instanceof Add add
                    ? new Add(new Neg(add.left()), add.right())
                    : null);

    assertThat(first(checker(wrong).run(), Kind.WRONG_VALUE).rule().name()).isEqualTo("negOfSum");
  }

  @Test
  void aSeedGivesARuleTheSameInstancesAloneAndAmongOthers() {
    RuleChecker<Calc, Object> checker =
        checker(RuleCheckerTest_SoundMatcher.INSTANCE).instances(20);
    List<Instance<Calc>> all = new ArrayList<>();
    List<Instance<Calc>> alone = new ArrayList<>();
    List<Instance<Calc>> otherSeed = new ArrayList<>();

    checker.onInstance(all::add).run();
    checker.only("splice").onInstance(alone::add).run();
    checker.only("splice").seed(2).onInstance(otherSeed::add).run();

    all.removeIf(instance -> !instance.rule().name().equals("splice"));
    assertThat(alone).isEqualTo(all);
    assertThat(otherSeed).isNotEqualTo(all);
  }

  @Test
  void takesLeavesAndAttributesFromGenerators() {
    List<Calc> nodes = new ArrayList<>();

    RuleChecker.of(
            RuleCheckerTest_SoundMatcher.INSTANCE,
            Calc::evaluate,
            random -> new Var("v" + random.nextInt(2)))
        .attributes(int.class, random -> 70 + random.nextInt(2))
        .only("fold")
        .onInstance(instance -> nodes.addAll(CalcIr.INSTANCE.children(instance.before())))
        .run();

    assertThat(nodes.stream().distinct()).containsExactly(new Const(70), new Const(71));
  }

  @Test
  void takesAnotherEqualityAndAnotherPrinter() {
    RuleChecker<Typed, Object> addZero =
        RuleChecker.of(PlantedMistakesTest_FloatsMatcher.INSTANCE, Typed::evaluate, Typed.LEAVES)
            .only("addZero");

    assertThat(
            addZero
                .sameValue((a, b) -> a.equals(b) || Math.abs((double) a - (double) b) < 1e-9)
                .run()
                .counterexamples()
                .stream()
                .map(found -> found.rule().name()))
        .doesNotContain("addZero");
    assertThat(addZero.printer(node -> "<node>").run().toString()).contains("before: <node> = 0.0");
  }

  @Test
  void refusesWhatCannotWork() {
    RuleChecker<Calc, AtomicInteger> checker = checker(RuleCheckerTest_BudgetedMatcher.INSTANCE);

    assertThat(assertThrows(IllegalStateException.class, checker::run))
        .hasMessageThat()
        .contains("need a context");
    assertThat(assertThrows(IllegalArgumentException.class, () -> checker.only("budget")))
        .hasMessageThat()
        .isEqualTo("no rule is named budget; there are [budgeted]");
    assertThrows(IllegalArgumentException.class, () -> checker.instances(0));
    assertThrows(
        IllegalArgumentException.class,
        () -> RuleChecker.of(RuleCheckerTest_SoundMatcher.INSTANCE, Calc::evaluate, List.of()));
  }
}
