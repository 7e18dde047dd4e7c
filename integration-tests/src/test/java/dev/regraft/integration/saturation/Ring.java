package dev.regraft.integration.saturation;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.RuleInfo;
import java.util.List;
import java.util.Random;

/** The laws of a commutative ring, written so that {@link NaiveEGraph} can read them too. */
@RuleSet(ir = Expr.class, equalities = true)
@Patterns(
    """
    addCommutes: Add(x, y) ~> Add(y, x),
    mulCommutes: Mul(x, y) ~> Mul(y, x),
    addAssociates: Add(x, Add(y, z)) <~> Add(Add(x, y), z),
    mulAssociates: Mul(x, Mul(y, z)) ~> Mul(Mul(x, y), z),
    distributes: Mul(x, Add(y, z)) <~> Add(Mul(x, y), Mul(x, z)),
    addZero: Add[x, Const(0)] ~> x,
    mulOne: Mul[x, Const(1)] ~> x,
    mulZero: Mul[x, Const(0)] ~> Const(0),
    negates: Mul(x, Const(-1)) <~> Neg(x),
    negNeg: Neg(Neg(x)) ~> x,
    cancels: Add(x, Neg(x)) ~> Const(0),
    doubles: Add(x, x) <~> Mul(x, Const(2)),
    foldAdd: Add(Const(a), Const(b)) ~> Const(a + b),
    foldMul: Mul(Const(a), Const(b)) ~> Const(a * b),
    """)
final class Ring {
  static final PatternMatcher<Expr, Object> RULES = RingMatcher.INSTANCE;

  static PatternMatcher<Expr, Object> only(String... names) {
    return only(RULES, names);
  }

  static PatternMatcher<Expr, Object> only(PatternMatcher<Expr, Object> rules, String... names) {
    return rules.without(
        rules.rules().stream()
            .map(RuleInfo::name)
            .filter(name -> !List.of(names).contains(name))
            .toArray(String[]::new));
  }

  static PatternMatcher<Expr, Object> some(Random random) {
    return only(
        RULES.rules().stream()
            .map(RuleInfo::name)
            .filter(name -> random.nextInt(3) > 0)
            .toArray(String[]::new));
  }
}
