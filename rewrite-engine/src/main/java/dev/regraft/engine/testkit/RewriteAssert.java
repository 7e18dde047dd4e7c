package dev.regraft.engine.testkit;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.IrType;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.RewriteException;
import dev.regraft.engine.Rewriter;
import dev.regraft.engine.internal.graph.Equality;
import dev.regraft.engine.internal.match.CompiledRule;
import dev.regraft.engine.internal.match.RuleList;
import dev.regraft.engine.internal.match.RuleNames;
import dev.regraft.engine.internal.pattern.Bindings;
import dev.regraft.engine.internal.pattern.FieldValues;
import dev.regraft.engine.internal.pattern.ShapeMatch;
import dev.regraft.engine.internal.run.RunOptions;
import dev.regraft.engine.internal.trace.Explainer;
import dev.regraft.engine.spi.IrAccess;
import dev.regraft.engine.spi.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Assertions about one run: {@code assertRewrite(pm, input).gives(expected).fires("addZero")}. A
 * failure is an {@link AssertionError} that lists the steps taken.
 */
public final class RewriteAssert<N> {
  /** On how many nodes a rule that never fired is explained, to find where it came closest. */
  private static final int EXPLAINED = 200;

  private final Rewriter<N, ?> rewriter;
  private final FieldValues<N> values;
  private final N input;
  private final @Nullable Object ctx;
  private final Steps<N> steps = new Steps<>();
  private final N result;

  private <C extends @Nullable Object> RewriteAssert(
      Rewriter<N, C> rewriter, N input, @Nullable Object ctx, Function<Rewriter<N, C>, N> run) {
    this.rewriter = rewriter;
    this.input = requireNonNull(input, "input");
    this.ctx = ctx;
    values = new FieldValues<>(rewriter.ir());
    try {
      result = run.apply(rewriter.listener(steps));
    } catch (RewriteException e) {
      throw new AssertionError(
          "rewriting %s failed: %s\n%s"
              .formatted(values.print(input), e.getMessage(), steps.describe(values::print)),
          e);
    }
  }

  /** Rewrites {@code input} with rules that need no context. */
  public static <N> RewriteAssert<N> assertRewrite(PatternMatcher<N, Object> pm, N input) {
    return assertRewrite(Rewriter.of(pm), input);
  }

  /** Rewrites {@code input} with a context. */
  public static <N, C extends @Nullable Object> RewriteAssert<N> assertRewrite(
      PatternMatcher<N, C> pm, N input, C ctx) {
    return assertRewrite(Rewriter.of(pm), input, ctx);
  }

  /** Runs a pass that needs no context. */
  public static <N> RewriteAssert<N> assertRewrite(Rewriter<N, Object> rewriter, N input) {
    return new RewriteAssert<>(rewriter, input, new Object(), heard -> heard.rewrite(input));
  }

  /** Runs a pass with a context. */
  public static <N, C extends @Nullable Object> RewriteAssert<N> assertRewrite(
      Rewriter<N, C> rewriter, N input, C ctx) {
    return new RewriteAssert<>(rewriter, input, ctx, heard -> heard.rewrite(input, ctx));
  }

  /** Asserts that the result equals {@code expected} in structure. */
  public RewriteAssert<N> gives(N expected) {
    if (!rewriter.ir().equal(result, requireNonNull(expected, "expected"))) {
      throw failure("expected: " + values.print(expected), difference(expected));
    }
    return this;
  }

  /**
   * Asserts that a rule fired at least once. A failure tells where it came closest.
   *
   * @throws IllegalArgumentException if no rule has this name
   */
  public RewriteAssert<N> fires(String rule) {
    RuleNames.require(rewriter.rules(), rule);
    if (!steps.rules.contains(rule)) {
      throw failure("expected: " + rule + " fires", "\n" + closest(rule).text());
    }
    return this;
  }

  /**
   * Asserts that a rule never fired.
   *
   * @throws IllegalArgumentException if no rule has this name
   */
  public RewriteAssert<N> doesNotFire(String rule) {
    RuleNames.require(rewriter.rules(), rule);
    if (steps.rules.contains(rule)) {
      throw failure("expected: " + rule + " does not fire", "");
    }
    return this;
  }

  /** Asserts that no rule fired. */
  public RewriteAssert<N> firesNothing() {
    if (!steps.rules.isEmpty()) {
      throw failure("expected: no rule fires", "");
    }
    return this;
  }

  /** Returns the rewritten graph. */
  public N result() {
    return result;
  }

  private AssertionError failure(String expectation, String more) {
    return new AssertionError(
        "rewriting %s\n%s\nbut got:  %s\n%s%s"
            .formatted(
                values.print(input),
                expectation,
                values.print(result),
                steps.describe(values::print),
                more));
  }

  /** Points at the difference, if it lies beyond what is printed. */
  private String difference(N expected) {
    IrType<N> ir = rewriter.ir();
    Equality<N> equality = new Equality<>(ir.access());
    N wanted = expected;
    N found = result;
    if (!values.print(wanted).equals(values.print(found))) {
      return "";
    }
    for (int i = 0; sameTop(wanted, found) && i < ir.children(found).size(); ) {
      N wantedChild = ir.children(wanted).get(i);
      N foundChild = ir.children(found).get(i++);
      if (!equality.equal(wantedChild, foundChild)) {
        wanted = wantedChild;
        found = foundChild;
        i = 0;
      }
    }
    return "\nthe first difference: expected %s, but got %s"
        .formatted(values.print(wanted), values.print(found));
  }

  private boolean sameTop(N a, N b) {
    IrAccess<N> ir = rewriter.ir().access();
    return ir.op(a) == ir.op(b) && ir.sameAttributes(ir.op(a), a, b);
  }

  /** Explains the rule on the nodes that were rewritten and those that are left. */
  private Explainer.Finding closest(String rule) {
    List<N> nodes = new ArrayList<>();
    steps.first.forEach(step -> nodes.add(step.before()));
    nodes.addAll(rewriter.ir().topologicalOrder(result));
    Collections.reverse(nodes);
    Explainer.Finding best = null;
    for (RuleList<N> matcher : RunOptions.of(rewriter).matchers()) {
      for (CompiledRule<N> candidate : matcher.rules()) {
        if (candidate.info().name().equals(rule)) {
          for (N node : nearest(candidate, nodes)) {
            Explainer.Finding here =
                new Explainer<>(matcher, values, node, ctx, result).explain(rule);
            best = best == null || here.reason().compareTo(best.reason()) > 0 ? here : best;
          }
        }
      }
    }
    return requireNonNull(best);
  }

  /** Returns the nodes on which the pattern comes furthest. */
  private List<N> nearest(CompiledRule<N> rule, List<N> nodes) {
    Shape shape = rule.shape();
    List<N> nearest = new ArrayList<>();
    int furthest = -1;
    for (N node : nodes.subList(0, Math.min(nodes.size(), EXPLAINED))) {
      ShapeMatch<N> match = new ShapeMatch<>(values, rule.table());
      int progress =
          match.match(shape, node, Bindings.NONE) != null ? Integer.MAX_VALUE : match.progress();
      if (progress > furthest) {
        furthest = progress;
        nearest.clear();
      }
      if (progress == furthest) {
        nearest.add(node);
      }
    }
    return nearest;
  }
}
