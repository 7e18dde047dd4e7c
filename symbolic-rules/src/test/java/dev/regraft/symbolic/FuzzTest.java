package dev.regraft.symbolic;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.joining;

import dev.regraft.engine.Firing;
import dev.regraft.engine.GraphRewrite;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.Rewriter;
import dev.regraft.symbolic.text.Problem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Random expressions over all types. {@code -Dfuzz.count=1000000} is the long run. */
class FuzzTest {
  private static final int COUNT = Integer.getInteger("fuzz.count", 15_000);
  private static final long SEED = Long.getLong("fuzz.seed", 1);
  private static final int POINTS = 8;

  @Test
  void symbolicKeepsEveryValueAndIsIdempotent() {
    check(Symbolic.symbolic(), COUNT);
  }

  @Test
  void theSearchDoesTooAtManyPoints() {
    RandomGraphs points = new RandomGraphs(SEED, DType.scalars(), true);
    check(Symbolic.symbolic(), COUNT / 10, new RandomAlgebra(SEED)::next, points, 8 * POINTS);
  }

  @Test
  void rewritingEndsBottomUpToo() {
    RandomAlgebra algebra = new RandomAlgebra(SEED);
    RandomGraphs graphs = new RandomGraphs(SEED, DType.scalars(), true);
    for (int i = 0; i < COUNT / 50; i++) {
      UOp input = algebra.next();
      UOp output = GraphRewrite.graphRewriteBottomUp(Symbolic.symbolic(), input);
      compare("all rules", input, output, graphs.point(UOpIr.INSTANCE.topologicalOrder(input)));
    }
  }

  @Test
  void symbolicSimpleDoesToo() {
    check(Symbolic.symbolicSimple(), COUNT / 20);
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "FAST_MATH")
  void eachCategoryWorksAlone(Category category) {
    check(category.rules(), COUNT / 50);
  }

  @Test
  void fastMathEnds() {
    RandomGraphs graphs = new RandomGraphs(SEED, List.of(DType.FLOAT32, DType.FLOAT64), true);
    for (int i = 0; i < COUNT / 10; i++) {
      UOp once = GraphRewrite.graphRewrite(Symbolic.fastMath(), graphs.next());
      assertThat(GraphRewrite.graphRewrite(Symbolic.fastMath(), once)).isEqualTo(once);
    }
  }

  @Test
  void boundsHoldEveryValue() {
    RandomGraphs graphs = new RandomGraphs(SEED, DType.scalars(), true);
    for (int i = 0; i < COUNT / 5; i++) {
      List<UOp> nodes = UOpIr.INSTANCE.topologicalOrder(graphs.next());
      Map<String, ConstValue> point = graphs.point(nodes);
      for (UOp node : nodes) {
        for (ConstValue value : Evaluator.evaluateLanes(node, point).orElse(List.of())) {
          if (value.asLong() < node.vmin() || value.asLong() > node.vmax()) {
            throw new AssertionError(
                show(node)
                    + " is "
                    + value
                    + " at "
                    + point
                    + ", outside "
                    + node.vmin()
                    + ".."
                    + node.vmax());
          }
        }
      }
    }
  }

  private static void check(PatternMatcher<UOp, Object> rules, int count) {
    RandomGraphs graphs = new RandomGraphs(SEED, DType.scalars(), true);
    check(rules, count, graphs::next, graphs, POINTS);
  }

  private static void check(
      PatternMatcher<UOp, Object> rules,
      int count,
      Supplier<UOp> inputs,
      RandomGraphs graphs,
      int points) {
    List<String> faults = new ArrayList<>();
    for (int i = 0; i < count && faults.size() < 50; i++) {
      UOp input = inputs.get();
      try {
        check(rules, input, graphs, points);
      } catch (RuntimeException | AssertionError fault) {
        faults.add(show(input) + "\n  " + fault);
      }
    }
    faults.sort(Comparator.comparing(String::length));
    assertWithMessage("the shortest faults of seed %s", SEED)
        .that(faults.stream().limit(5).collect(joining("\n")))
        .isEmpty();
  }

  private static void check(
      PatternMatcher<UOp, Object> rules, UOp input, RandomGraphs graphs, int points) {
    List<Firing<UOp>> steps = new ArrayList<>();
    UOp output = Rewriter.of(rules).listener(steps::add).rewrite(input);
    List<UOp> nodes = UOpIr.INSTANCE.topologicalOrder(input);
    if (!output.dtype().equals(input.dtype())) {
      throw new AssertionError("became " + output.dtype());
    }
    for (int i = 0; i < points && !output.equals(input); i++) {
      Map<String, ConstValue> point = graphs.point(nodes);
      compare("all rules", input, output, point);
      // What stands around a wrong step often hides it.
      for (Firing<UOp> step : i < points / 4 ? steps : List.<Firing<UOp>>of()) {
        compare(step.rule().name(), step.before(), step.after(), point);
      }
    }
    UOp again = GraphRewrite.graphRewrite(rules, copy(output));
    if (!again.equals(output)) {
      throw new AssertionError(show(output) + " then became " + show(again));
    }
  }

  private static void compare(String rule, UOp before, UOp after, Map<String, ConstValue> point) {
    Optional<List<ConstValue>> expected = Evaluator.evaluateLanes(before, point);
    if (expected.isPresent() && !expected.equals(Evaluator.evaluateLanes(after, point))) {
      throw new AssertionError(
          rule + ": " + show(before) + " is not " + show(after) + " at " + point);
    }
  }

  /** Fresh nodes, without what the first run cached on them. */
  private static UOp copy(UOp root) {
    IdentityHashMap<UOp, UOp> copies = new IdentityHashMap<>();
    for (UOp node : UOpIr.INSTANCE.topologicalOrder(root)) {
      List<UOp> sources = node.sources().stream().map(copies::get).toList();
      copies.put(
          node,
          node instanceof Var v
              ? Var.of(v.name(), v.dtype(), v.vmin(), v.vmax())
              : sources.isEmpty() ? node : UOpIr.INSTANCE.withChildren(node, sources));
    }
    return copies.get(root);
  }

  static String show(UOp node) {
    try {
      return Problem.of(node).print();
    } catch (IllegalArgumentException noTextForm) {
      return UOpIr.INSTANCE.print(node, 2000);
    }
  }
}
