package dev.regraft.integration.matching;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.integration.matching.Lang.Const;
import dev.regraft.integration.matching.Lang.Neg;
import dev.regraft.integration.matching.Lang.Var;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/**
 * An index must not hide a way to match a long chain, nor change their order. The same patterns
 * over a list of its terms try every combination, and so say what is right.
 */
final class ChainOrderTest {
  /** Notes the bindings for which a guard is asked, and declines them all. */
  static final class Ways {
    final Set<String> seen = new LinkedHashSet<>();

    boolean saw(String rule, Lang... nodes) {
      seen.add(rule + " " + Arrays.stream(nodes).map(LangIr.INSTANCE::print).toList());
      return false;
    }
  }

  @RuleSet(ir = Lang.class, context = Ways.class)
  @Patterns(
      """
      Add*[x, Neg(x), ..] if ctx.saw("cancel", x) ~> x,
      Add*[x, x, ..] if ctx.saw("twice", x) ~> x,
      Add*[Neg(x), x, x, ..] if ctx.saw("three", x) ~> x,
      Add*[Neg(x), Mul[y, Const(1)], x, y, ..] if ctx.saw("groups", x, y) ~> x,
      Add*[a @ Const(_), b @ (Const(1) | Neg(Const(_))), ..] if ctx.saw("loners", a, b) ~> a,
      Add*[p @ Mul*[a, ..], q @ Mul*[a, ..], ..] if ctx.saw("factor", a, p, q) ~> a,
      Add*[Mul*[a, r..], Mul*[b @ Const(_), r..], ..] if ctx.saw("rests", a, b) ~> a,
      Add*[Mul*[Add*[a, ..], ..], Neg(a), ..] if ctx.saw("deep", a) ~> a,
      Add*[p @ Mul*[Const(1), Const(_), ..], ..] if ctx.saw("unshared", p) ~> p,
      Add*[Neg(p @ !Mul*[Const(_), ..]), p, ..] if ctx.saw("negated", p) ~> p,
      Add*[Mul*[a, !a, ..], Neg(a), ..] if ctx.saw("unequal", a) ~> a,
      """)
  static final class InChain {}

  @RuleSet(ir = Lang.class, context = Ways.class)
  @Patterns(
      """
      Call[x, Neg(x), ..] if ctx.saw("cancel", x) ~> x,
      Call[x, x, ..] if ctx.saw("twice", x) ~> x,
      Call[Neg(x), x, x, ..] if ctx.saw("three", x) ~> x,
      Call[Neg(x), Mul[y, Const(1)], x, y, ..] if ctx.saw("groups", x, y) ~> x,
      Call[a @ Const(_), b @ (Const(1) | Neg(Const(_))), ..] if ctx.saw("loners", a, b) ~> a,
      Call[p @ Mul*[a, ..], q @ Mul*[a, ..], ..] if ctx.saw("factor", a, p, q) ~> a,
      Call[Mul*[a, r..], Mul*[b @ Const(_), r..], ..] if ctx.saw("rests", a, b) ~> a,
      Call[Mul*[Add*[a, ..], ..], Neg(a), ..] if ctx.saw("deep", a) ~> a,
      Call[p @ Mul*[Const(1), Const(_), ..], ..] if ctx.saw("unshared", p) ~> p,
      Call[Neg(p @ !Mul*[Const(_), ..]), p, ..] if ctx.saw("negated", p) ~> p,
      Call[Mul*[a, !a, ..], Neg(a), ..] if ctx.saw("unequal", a) ~> a,
      """)
  static final class InList {}

  private final Random random = new Random(7);

  @Test
  void longChainsMatchInTheOrderOfTheirTerms() {
    Set<String> rules = new TreeSet<>();
    for (int round = 0; round < 300; round++) {
      Lang sum = sum(17 + random.nextInt(100), 2 + random.nextInt(150), new ArrayList<>());
      List<String> expected =
          ways(ChainOrderTest_InListMatcher.INSTANCE, new Lang.Call(Lang.terms(sum)));
      assertWithMessage("round %s", round)
          .that(ways(ChainOrderTest_InChainMatcher.INSTANCE, sum))
          .isEqualTo(expected);
      expected.forEach(way -> rules.add(way.substring(0, way.indexOf(' '))));
    }
    assertThat(rules).hasSize(11);
  }

  private static List<String> ways(PatternMatcher<Lang, Ways> rules, Lang node) {
    Ways ways = new Ways();
    assertThat(rules.apply(node, ways)).isNull();
    return List.copyOf(ways.seen);
  }

  /** Returns a sum of any shape, in which small parts and terms may be shared. */
  private Lang sum(int terms, int names, List<Lang> parts) {
    if (terms <= 3 && !parts.isEmpty() && random.nextInt(8) == 0) {
      return parts.get(random.nextInt(parts.size()));
    }
    int left = terms == 1 ? 0 : 1 + random.nextInt(terms - 1);
    Lang sum =
        left == 0
            ? term(names)
            : Lang.add(sum(left, names, parts), sum(terms - left, names, parts));
    if (terms <= 3) {
      parts.add(sum);
    }
    return sum;
  }

  private Lang term(int names) {
    return switch (random.nextInt(12)) {
      case 0, 1, 2 -> new Neg(term(names));
      case 3, 4 -> Lang.mul(term(names), atom(names));
      case 5 -> Lang.mul(atom(names), Lang.add(atom(names), atom(names)));
      default -> atom(names);
    };
  }

  private Lang atom(int names) {
    return random.nextInt(10) == 0
        ? new Const(random.nextInt(3))
        : new Var("v" + random.nextInt(names));
  }
}
