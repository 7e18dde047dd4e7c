package dev.regraft.integration.functions;

import static com.google.common.truth.Truth.assertThat;

import dev.regraft.annotations.Identity;
import dev.regraft.annotations.Ir;
import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.GraphRewrite;
import dev.regraft.engine.trace.Explanation;
import dev.regraft.integration.functions.Source.Add;
import dev.regraft.integration.functions.Source.Call;
import dev.regraft.integration.functions.Source.Const;
import dev.regraft.integration.functions.Source.Load;
import dev.regraft.integration.functions.Source.Mul;
import dev.regraft.integration.functions.Source.Neg;
import dev.regraft.integration.functions.Source.Sub;
import dev.regraft.integration.functions.Source.Var;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** No node is asked for its own {@code equals} or {@code hashCode}, whatever its IR. */
final class NodeEqualityTest {
  private static final Source X = new Var("x");
  private static final Source ZERO = new Const(0);

  @Ir
  sealed interface Built {
    record Leaf(String name) implements Built {}

    @Identity
    record Read() implements Built {}

    record Wrap(Built inner) implements Built {
      @Override
      public boolean equals(Object other) {
        throw new AssertionError("equals");
      }

      @Override
      public int hashCode() {
        throw new AssertionError("hashCode");
      }
    }
  }

  @PatternFunctions(ir = Source.class)
  interface Lower {
    @Patterns("Var(n) ~> Leaf(n), Neg(x) ~> Wrap(low(x)), _ ~> Read")
    Built low(Source e);

    @Patterns("x ~> [low(x)]")
    List<Built> listed(Source e);

    @Patterns("x ~> low(x)")
    Optional<Built> optional(Source e);

    @Patterns("x ~> low(x) == other")
    boolean gives(Source e, Built other);

    @Patterns(
        """
        sum: Add(@low(a), @low(a)) ~> true,
        Sub(@listed(a), @listed(a)) ~> true,
        Mul(a, b) ~> optional(a) == optional(b) && listed(a) == listed(b),
        _ ~> false,
        """)
    boolean twins(Source e);
  }

  @RuleSet(ir = Source.class, functions = Lower.class)
  @Patterns(
      """
      Sub(a, b) if low(a) == low(b) ~> Const(0),
      product: Mul(@low(a), @low(a)) ~> Const(0),
      Add*[@low(a), @low(a), ..] ~> Const(0),
      Call([x]) if gives(x, Wrap(Leaf("x"))) ~> Const(0),
      """)
  static final class Cancel {}

  @RuleSet(ir = Source.class, include = Cancel.class)
  static final class Including {}

  sealed interface Env {
    record Empty() implements Env {}

    record Bound(Built value, Env rest) implements Env {}
  }

  @PatternFunctions(ir = Source.class, builds = Built.class)
  interface Keys {
    @Patterns("_ ~> [env]")
    List<Env> inScope(Source e, Env env);

    @Patterns("_ ~> [key]")
    List<Object> anything(Source e, Object key);
  }

  private static Stream<BinaryOperator<Source>> operations() {
    return Stream.of(Add::new, Sub::new, Mul::new);
  }

  private static Source rewritten(Source root) {
    return GraphRewrite.graphRewrite(NodeEqualityTest_IncludingMatcher.INSTANCE, root);
  }

  @Test
  void aFunctionComparesBuiltNodesByStructure() {
    Lower lower = new NodeEqualityTest_LowerImpl();
    for (BinaryOperator<Source> op : operations().toList()) {
      assertThat(lower.twins(op.apply(Source.negated(X, 99), Source.negated(X, 99)))).isTrue();
      assertThat(lower.twins(op.apply(Source.negated(X, 99), Source.negated(X, 98)))).isFalse();
      assertThat(lower.twins(op.apply(new Load(X), new Load(X)))).isFalse();
    }
  }

  @Test
  void soDoesARuleSet() {
    for (BinaryOperator<Source> op : operations().toList()) {
      assertThat(rewritten(op.apply(new Neg(X), new Neg(X)))).isEqualTo(ZERO);
      Source reads = op.apply(new Load(X), new Load(ZERO));
      assertThat(rewritten(reads)).isSameInstanceAs(reads);
    }
  }

  @Test
  void soDoesTheSearchOfALongChain() {
    Source sum = X;
    for (int i = 1; i < 100; i++) {
      sum = new Add(sum, Source.negated(X, i));
    }
    assertThat(rewritten(sum)).isSameInstanceAs(sum);
    assertThat(rewritten(new Add(sum, Source.negated(X, 50)))).isEqualTo(ZERO);
  }

  @Test
  void anExplanationComparesAndPrintsBuiltNodesToo() {
    NodeEqualityTest_LowerImpl functions = new NodeEqualityTest_LowerImpl();
    Source twice = Source.negated(X, 2);
    assertThat(
            Explanation.ofFunction(functions, "twins", "sum", new Add(twice, new Neg(X)))
                .toString())
        .contains("found Wrap(Leaf(\"x\"))");
    assertThat(Explanation.ofFunction(functions, "low", "Neg(x)", new Neg(X)).toString())
        .contains("gives Wrap(Leaf(\"x\"))");
    assertThat(
            Explanation.of(
                    NodeEqualityTest_IncludingMatcher.INSTANCE,
                    "product",
                    new Mul(twice, new Neg(X)))
                .toString())
        .contains("found Wrap(Leaf(\"x\"))");
  }

  @Test
  void anArgumentInARuleSetBuildsTheIrOfItsParameter() {
    assertThat(rewritten(new Call(List.of(new Neg(X))))).isEqualTo(ZERO);
  }

  @Test
  void aRecordThatHoldsANodeIsAKeyByIdentity() {
    Keys keys = new NodeEqualityTest_KeysImpl();
    Env first = new Env.Bound(new Built.Read(), new Env.Empty());
    Env second = new Env.Bound(new Built.Read(), new Env.Empty());
    assertThat(keys.inScope(X, first)).isSameInstanceAs(keys.inScope(X, first));
    assertThat(keys.inScope(X, second).get(0)).isSameInstanceAs(second);
  }

  @Test
  void anObjectIsAKeyByIdentityUnlessItIsAStringOrABox() {
    Keys keys = new NodeEqualityTest_KeysImpl();
    Built node = new Built.Wrap(new Built.Read());
    assertThat(keys.anything(X, node)).isSameInstanceAs(keys.anything(X, node));
    assertThat(keys.anything(X, 1000L)).isSameInstanceAs(keys.anything(X, 1000L));
    assertThat(keys.anything(X, 1000)).containsExactly(1000);
  }
}
