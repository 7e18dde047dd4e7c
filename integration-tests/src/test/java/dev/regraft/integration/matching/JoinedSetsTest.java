package dev.regraft.integration.matching;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.PatternMatcher;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A matcher of many sets learns which to skip. That must not change what it gives. */
final class JoinedSetsTest {
  @RuleSet(ir = Lang.class)
  @Patterns("Add[Neg(x), Const(_)] ~> x, Neg(On | Off) ~> Var(\"flag\")")
  static final class Swapped {}

  @RuleSet(ir = Lang.class)
  @Patterns("Add(Var(_) | Mul(_, _), y @ !Const(_)) ~> y, Neg(Add*[On, ..]) ~> Off")
  static final class Either {}

  @RuleSet(ir = Lang.class)
  @Patterns("for op in commutative [*] { op(_, x @ Call(_)) ~> x }, Neg(x @ Neg(_)) ~> x")
  static final class Looped {}

  @RuleSet(ir = Lang.class)
  @Patterns("Binary { right: x @zero, .. } ~> x, Neg(@const(1)) ~> On")
  static final class Extracted {}

  @RuleSet(ir = Lang.class)
  @Patterns("Add*[Off, rest..] ~> Add*[rest..], Neg(v @ Var(_)) ~> Call([v])")
  static final class Chained {}

  @RuleSet(
      ir = Lang.class,
      include = {Swapped.class, Either.class, Looped.class, Extracted.class, Chained.class})
  static final class Merged {}

  @Test
  void joinedSetsGiveWhatOneTreeGives() {
    PatternMatcher<Lang, Object> joined =
        JoinedSetsTest_SwappedMatcher.INSTANCE
            .plus(JoinedSetsTest_EitherMatcher.INSTANCE)
            .plus(JoinedSetsTest_LoopedMatcher.INSTANCE)
            .plus(JoinedSetsTest_ExtractedMatcher.INSTANCE)
            .plus(JoinedSetsTest_ChainedMatcher.INSTANCE);
    RandomNodes nodes = new RandomNodes(new Random(1), false);
    int matched = 0;
    for (int i = 0; i < 20_000; i++) {
      Lang node = i % 2 == 0 ? Lang.add(nodes.node(2), nodes.node(2)) : new Lang.Neg(nodes.node(2));
      Lang expected = JoinedSetsTest_MergedMatcher.INSTANCE.apply(node, nodes);
      assertWithMessage("%s", node).that(joined.apply(node, nodes)).isEqualTo(expected);
      matched += expected == null ? 0 : 1;
    }
    assertThat(matched).isGreaterThan(5000);
  }
}
