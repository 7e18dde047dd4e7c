package dev.regraft.integration.matching;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.engine.GraphRewrite.graphRewrite;
import static dev.regraft.integration.matching.Lang.add;
import static dev.regraft.integration.matching.Lang.mul;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.RuleException;
import dev.regraft.engine.Topology;
import dev.regraft.integration.matching.Lang.BinaryOp;
import dev.regraft.integration.matching.Lang.Call;
import dev.regraft.integration.matching.Lang.Const;
import dev.regraft.integration.matching.Lang.Neg;
import dev.regraft.integration.matching.Lang.Var;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What random patterns do not reach: results, methods, order, contexts and use counts. */
final class FeatureTest {
  private static final Lang X = new Var("x");
  private static final Lang Y = new Var("y");

  @RuleSet(ir = Lang.class)
  @Patterns(
      """
      splice: Call([before.., Call(inner), after..]) ~> Call([before.., inner.., after..]),
      Dims([a, b, rest..]) ~> Dims([a * b, rest..]),
      Load { address, gate: Some(On) } ~> Load(address, None),
      Store(address, Some(gate @ Var(_))) ~> Load { address, gate: Some(gate) },
      Binary(op, Neg(a), Neg(b)) if op == MUL || op == DIV ~> Binary(op, a, b),
      Neg(Const(n)) if n != Long.MIN_VALUE ~> Const(n < LIMIT ? -n : Math.max(n, 0) >> 1),
      Var(name) if name.startsWith("$") => lookUp(name.substring(1) + '!'),
      null1: Var("null") ~> broken(),
      Pair(Add*[On, rest..], y) ~> Sub(Add*[rest..], y),
      """)
  static final class Results {
    static final int LIMIT = 100;

    static Optional<Lang> lookUp(String name) {
      return name.length() > 1 ? Optional.of(new Var(name)) : Optional.empty();
    }

    static Lang broken() {
      return null;
    }

    @Rule("for op in binary [Add, Div] { op(Const(a), b @const(v)) if v != 0 }")
    static Optional<Const> fold(BinaryOp op, long v, long a) {
      return Optional.of(new Const(op == BinaryOp.ADD ? a + v : a / v));
    }

    @Rule("Mod(c @ Const(_), _)")
    static Lang failing(Const c) throws IOException {
      throw new IOException("cannot read " + c.value());
    }
  }

  private static Lang results(Lang node) {
    return graphRewrite(FeatureTest_ResultsMatcher.INSTANCE, node);
  }

  @Test
  void resultsSpliceLists() {
    assertThat(results(new Call(List.of(X, new Call(List.of(Y, X)), Y))))
        .isEqualTo(new Call(List.of(X, Y, X, Y)));
    assertThat(results(new Lang.Dims(List.of(2L, 3L, 4L)))).isEqualTo(new Lang.Dims(List.of(24L)));
  }

  @Test
  void whatIsLeftOfAChainAfterOneTermIsANode() {
    assertThat(results(new Lang.Pair(add(Lang.Flag.ON, X), Y)))
        .isEqualTo(RandomNodes.binary("Sub", X, Y));
  }

  @Test
  void resultsFillOptions() {
    assertThat(results(new Lang.Load(X, Optional.of(Lang.Flag.ON))))
        .isEqualTo(new Lang.Load(X, Optional.empty()));
    assertThat(results(new Lang.Store(X, Y))).isEqualTo(new Lang.Load(X, Optional.of(Y)));
    assertThat(results(new Lang.Store(X, null))).isEqualTo(new Lang.Store(X, null));
  }

  @Test
  void guardsAndResultsAreJava() {
    assertThat(results(mul(new Neg(X), new Neg(Y)))).isEqualTo(mul(X, Y));
    assertThat(results(add(new Neg(X), new Neg(Y)))).isEqualTo(add(new Neg(X), new Neg(Y)));
    assertThat(results(new Neg(new Const(7)))).isEqualTo(new Const(-7));
    assertThat(results(new Neg(new Const(300)))).isEqualTo(new Const(150));
    assertThat(results(new Var("$a"))).isEqualTo(new Var("a!"));
    assertThat(results(new Var("$"))).isEqualTo(new Var("$"));
  }

  @Test
  void methodsTakeBindingsByName() {
    assertThat(results(RandomNodes.binary("Div", add(new Const(5), new Const(4)), new Const(2))))
        .isEqualTo(new Const(4));
    Lang byZero = RandomNodes.binary("Div", new Const(1), new Const(0));
    assertThat(results(byZero)).isSameInstanceAs(byZero);
  }

  @Test
  void aFailingRuleIsNamed() {
    RuleException checked =
        assertThrows(
            RuleException.class, () -> results(RandomNodes.binary("Mod", new Const(3), X)));
    assertThat(checked).hasCauseThat().isInstanceOf(IOException.class);
    assertThat(checked)
        .hasMessageThat()
        .containsMatch("Results.failing\\(FeatureTest.java:\\d+\\) threw on ");
    assertThat(checked).hasMessageThat().contains("threw on Mod(Const(3), Var(\"x\"))");
    RuleException promised = assertThrows(RuleException.class, () -> results(new Var("null")));
    assertThat(promised).hasMessageThat().containsMatch("Results.rules\\(FeatureTest.java:\\d+\\)");
    assertThat(promised).hasMessageThat().contains("a ~> rule gave null");
  }

  static final class Log {
    final List<String> entries = new ArrayList<>();

    boolean note(String entry) {
      return !entries.add(entry);
    }
  }

  @RuleSet(ir = Lang.class, context = Log.class)
  @Patterns("included: Neg(x) if ctx.note(\"included\") ~> x")
  static final class Included {}

  @RuleSet(ir = Lang.class, context = Log.class, include = Included.class)
  @Patterns(
      """
      Neg(x @ Var(_)) if ctx.note("block") ~> x,
      x if ctx.note("anything") ~> Off,
      Neg(x) if ctx.note("block again") ~> x,
      """)
  static final class Ordered {
    @Rule("Neg(_)")
    static Lang zebra(Log ctx) {
      return ctx.note("first method") ? X : null;
    }

    @Rule("n @ Neg(_)")
    static Lang aardvark(Log ctx, Neg n) {
      return ctx.note("second method") ? X : new Neg(n.operand());
    }
  }

  @Test
  void rulesRunInDeclarationOrderAndAnEqualResultDeclines() {
    Log log = new Log();
    PatternMatcher<Lang, Log> rules =
        FeatureTest_ResultsMatcher.INSTANCE.plus(FeatureTest_OrderedMatcher.INSTANCE);
    assertThat(rules.apply(new Neg(X), log)).isNull();
    assertThat(log.entries)
        .containsExactly(
            "included", "block", "anything", "block again", "first method", "second method")
        .inOrder();
  }

  @Test
  void rulesThatAreLeftOutDoNotRun() {
    Log log = new Log();
    FeatureTest_OrderedMatcher.INSTANCE
        .without("included", "Neg(x)", "x", "zebra")
        .apply(new Neg(X), log);
    assertThat(log.entries).containsExactly("block", "second method").inOrder();
  }

  @RuleSet(ir = Lang.class)
  @Patterns(
      """
      Mul[_, zero @zero] ~> zero,
      Neg(sum @ Add(x, y)) if uses(sum) == 1 ~> Sub(Neg(x), y),
      """)
  static final class Uses {
    @Rule("node @ Var(\"stored\")")
    static Lang onlyStored(Lang node, Topology<Lang> graph) {
      return graph.consumers(node).stream().allMatch(Lang.Store.class::isInstance) ? Y : null;
    }
  }

  @Test
  void useCountsFollowTheRewrites() {
    PatternMatcher<Lang, Object> rules = FeatureTest_UsesMatcher.INSTANCE;
    Lang sum = add(X, Y);
    Lang shared = new Lang.Pair(sum, new Neg(sum));
    assertThat(graphRewrite(rules, shared)).isSameInstanceAs(shared);
    Lang otherUseDies = new Lang.Pair(mul(sum, new Const(0)), new Neg(sum));
    assertThat(graphRewrite(rules, otherUseDies))
        .isEqualTo(new Lang.Pair(new Const(0), RandomNodes.binary("Sub", new Neg(X), Y)));
  }

  @Test
  void aMethodCanAskForConsumers() {
    Lang stored = new Var("stored");
    assertThat(graphRewrite(FeatureTest_UsesMatcher.INSTANCE, new Lang.Store(stored, stored)))
        .isEqualTo(new Lang.Store(Y, Y));
    Lang mixed = new Lang.Store(stored, new Neg(stored));
    assertThat(graphRewrite(FeatureTest_UsesMatcher.INSTANCE, mixed)).isSameInstanceAs(mixed);
  }

  private static final String TWELVE_DEEP =
      "Add[Add[Add[Add[Add[Add[Add[Add[Add[Add[Add[Add[On, a], b], c], d], e], f], g], h], i], j], k], l] if a == l ~> g";

  @RuleSet(ir = Lang.class)
  @Patterns(TWELVE_DEEP)
  static final class Nested {}

  @Test
  void twelveNestedSwapsBacktrackFully() {
    Lang node = Lang.Flag.ON;
    for (int i = 0; i < 12; i++) {
      node = add(new Const(i % 11), node);
    }
    assertThat(FeatureTest_NestedMatcher.INSTANCE.apply(node, "no context"))
        .isEqualTo(new Const(6));
  }

  @Test
  void twelveNestedSwapsAreNotCopiedOut() throws IOException {
    Compilation compilation =
        Compiler.javac()
            .withProcessors(new dev.regraft.processor.RegraftProcessor())
            .compile(
                JavaFileObjects.forSourceLines(
                    "Deep",
                    "@dev.regraft.annotations.RuleSet(ir = " + Lang.class.getName() + ".class)",
                    "@dev.regraft.annotations.Patterns(\"" + TWELVE_DEEP + "\") class Deep {}"));
    String source =
        compilation
            .generatedSourceFile("DeepMatcher")
            .orElseThrow()
            .getCharContent(true)
            .toString();
    assertThat(source.split("match\\.tries", -1).length - 1).isAtMost(16);
  }
}
