package dev.regraft.engine.internal.check;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.IrType;
import dev.regraft.engine.RewriteException;
import dev.regraft.engine.Rewriter;
import dev.regraft.engine.internal.graph.Equality;
import dev.regraft.engine.internal.graph.PostOrder;
import dev.regraft.engine.internal.match.CompiledRule;
import dev.regraft.engine.internal.match.RuleList;
import dev.regraft.engine.internal.match.RuleNames;
import dev.regraft.engine.internal.pattern.Bindings;
import dev.regraft.engine.internal.pattern.FieldValues;
import dev.regraft.engine.internal.pattern.ShapeMatch;
import dev.regraft.engine.internal.run.RunOptions;
import dev.regraft.engine.internal.trace.Explainer;
import dev.regraft.engine.internal.trace.MatcherCandidate;
import dev.regraft.engine.spi.IrAccess;
import dev.regraft.engine.spi.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One run with its firings, and the failure messages of {@code RewriteAssert} about it. */
public final class RecordedRun<N> {
  /** On how many nodes a rule that never fired is explained, to find where it came closest. */
  private static final int EXPLAINED = 200;

  private final Rewriter<N, ?> rewriter;
  private final FieldValues<N> values;
  private final N input;
  private final @Nullable Object ctx;
  private final FiringLog<N> log;
  private final N result;

  /**
   * Calls {@code run} on the rewriter with a listener added. A failed run is a failed assertion.
   */
  public <C extends @Nullable Object> RecordedRun(
      Rewriter<N, C> rewriter, N input, @Nullable Object ctx, Function<Rewriter<N, C>, N> run) {
    this.rewriter = rewriter;
    this.input = requireNonNull(input, "input");
    this.ctx = ctx;
    log = new FiringLog<>(rewriter);
    values = new FieldValues<>(rewriter.ir());
    PostOrder.requireAcyclic(rewriter.ir().access(), input);
    try {
      result = run.apply(rewriter.listener(log));
    } catch (RewriteException e) {
      throw new AssertionError(
          "rewriting %s failed: %s\n%s"
              .formatted(values.print(input), e.getMessage(), log.describe(values::print)),
          e);
    }
  }

  public N result() {
    return result;
  }

  /** Returns whether the result equals {@code expected} in structure. */
  public boolean gave(N expected) {
    PostOrder.requireAcyclic(rewriter.ir().access(), expected);
    return rewriter.ir().equal(result, expected);
  }

  /** Returns whether a rule fired, or throws if no rule has this name. */
  public boolean fired(String rule) {
    RuleNames.require(rewriter.rules(), rule);
    return log.rules.contains(rule);
  }

  public boolean firedAny() {
    return !log.isEmpty();
  }

  public AssertionError wrongResult(N expected) {
    return failure("expected: " + values.print(expected), difference(expected));
  }

  /** Returns an error that shows the input, the result and the firings, and then {@code more}. */
  public AssertionError failure(String expectation, String more) {
    return new AssertionError(
        "rewriting %s\n%s\nbut got:  %s\n%s%s"
            .formatted(
                values.print(input),
                expectation,
                values.print(result),
                log.describe(values::print),
                more));
  }

  /**
   * Describes the first difference if both graphs print alike, as they do when they are cut off.
   */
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

  /**
   * Explains where a rule came closest to firing, on a node that was rewritten or in the result.
   */
  public String closestAttempt(String rule) {
    List<N> nodes = new ArrayList<>();
    log.first.forEach(step -> nodes.add(step.before()));
    nodes.addAll(rewriter.ir().topologicalOrder(result));
    Collections.reverse(nodes);
    Explainer.Finding best = null;
    for (RuleList<N> matcher : RunOptions.of(rewriter).matchers()) {
      for (CompiledRule<N> candidate : matcher.allRules()) {
        if (candidate.info().name().equals(rule)) {
          for (N node : nearest(candidate, nodes)) {
            Explainer.Finding here =
                new Explainer<>(values, node)
                    .explain(MatcherCandidate.allOf(matcher, node, ctx, result), rule);
            best = best == null || here.reason().compareTo(best.reason()) > 0 ? here : best;
          }
        }
      }
    }
    String text = requireNonNull(best).text();
    return RunOptions.of(rewriter).scopes() == null
        ? text
        : text + "\nthat is in the context of the root; a scope may have given the node another";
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
