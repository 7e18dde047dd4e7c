package dev.regraft.engine;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.engine.Term.IR;
import static dev.regraft.engine.Term.parse;
import static dev.regraft.engine.testkit.RewriteAssert.assertRewrite;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.engine.internal.graph.Canonicalizer;
import dev.regraft.engine.internal.graph.UseGraph;
import dev.regraft.engine.testkit.RuleChecker;
import dev.regraft.engine.trace.Dot;
import dev.regraft.engine.trace.Explanation;
import dev.regraft.engine.trace.HtmlTrace;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A graph that contains itself is refused wherever it is handed in. */
final class CyclicGraphTest {
  private static final PatternMatcher<Term, Object> RULES = Term.rule("never", node -> null);

  /** Returns {@code top(i)}, where {@code i = phi(0, add(... add(i, 1) ..., 1))}. */
  private static Term cyclic(int adds) {
    Term phi = new Term("phi", new ArrayList<>(List.of(parse("0"))));
    Term sum = phi;
    for (int i = 0; i < adds; i++) {
      sum = Term.of("add", sum, parse("1"));
    }
    phi.children().add(sum);
    return Term.of("top", phi);
  }

  private static Map<Term, Term> replacing(Term key) {
    IdentityHashMap<Term, Term> map = new IdentityHashMap<>();
    map.put(key, parse("b"));
    return map;
  }

  static Stream<Named<Consumer<Term>>> entryPoints() {
    return Stream.of(
        Named.of("equal", graph -> IR.equal(graph, cyclic(1))),
        Named.of("size", IR::size),
        Named.of("topologicalOrder", IR::topologicalOrder),
        Named.of("merge", IR::merge),
        Named.of("substitute", graph -> IR.substitute(graph, replacing(parse("a")))),
        Named.of("a key of substitute", graph -> IR.substitute(parse("a"), replacing(graph))),
        Named.of("a run", graph -> Rewriter.of(RULES).rewrite(graph)),
        Named.of("mergingEqual", graph -> Rewriter.of(RULES).mergingEqual().rewrite(graph)),
        Named.of("use counts", graph -> new UseGraph<>(IR.access(), List.of(graph)).uses(graph)),
        Named.of("Dot", graph -> Dot.of(IR, graph)),
        Named.of(
            "HtmlTrace", graph -> Rewriter.of(RULES).listener(new HtmlTrace<>()).rewrite(graph)),
        Named.of("Explanation", graph -> Explanation.of(RULES, "never", graph)),
        Named.of("assertRewrite", graph -> assertRewrite(RULES, graph)),
        Named.of("gives", graph -> assertRewrite(RULES, parse("a")).gives(graph)),
        Named.of(
            "RuleChecker", graph -> RuleChecker.of(RULES, (node, env) -> 0, List.of(graph)).run()));
  }

  @ParameterizedTest
  @MethodSource("entryPoints")
  void theCycleIsShown(Consumer<Term> entryPoint) {
    RewriteLoopException e =
        assertThrows(RewriteLoopException.class, () -> entryPoint.accept(cyclic(1)));
    assertThat(e.rules()).isEmpty();
    assertThat(e.nodes().stream().map(node -> ((Term) node).name()))
        .containsExactly("phi", "add")
        .inOrder();
    assertThat(e).hasMessageThat().contains("\n  Term(\"add\", [Term(\"phi\"");
  }

  @Test
  void aLongCycleHasAShortMessage() {
    RewriteLoopException e =
        assertThrows(RewriteLoopException.class, () -> IR.size(cyclic(50_000)));
    assertThat(e.nodes().size()).isEqualTo(50_001);
    assertThat(e).hasMessageThat().startsWith("the graph has a cycle");
    assertThat(e).hasMessageThat().contains("49991 more nodes");
    assertThat(e.getMessage().length()).isLessThan(2_000);
  }

  @Test
  void aNodeMayNotBeItsOwnChild() {
    assertThat(assertThrows(RewriteLoopException.class, () -> IR.merge(cyclic(0))).nodes().size())
        .isEqualTo(1);
  }

  @Test
  void aRefusalLeavesNoWrongClassesBehind() {
    Canonicalizer<Term> classes = new Canonicalizer<>(IR.access(), false);
    Term graph = cyclic(1);
    assertThrows(RewriteLoopException.class, () -> classes.classOf(graph));
    assertThrows(RewriteLoopException.class, () -> classes.classOf(graph));
    graph.child(0).children().remove(1);
    assertThat(classes.classOf(graph)).isEqualTo(classes.classOf(parse("top(phi(0))")));
  }

  @Test
  void printingStopsAtItsLimit() {
    assertThat(IR.print(cyclic(1), 100)).hasLength(103);
  }
}
