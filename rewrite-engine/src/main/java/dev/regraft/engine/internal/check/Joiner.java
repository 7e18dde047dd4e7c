package dev.regraft.engine.internal.check;

import dev.regraft.engine.IrType;
import dev.regraft.engine.RewriteException;
import dev.regraft.engine.Rewriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Rewrites the two outcomes of an overlap to the end, to see whether they meet again. */
final class Joiner<N> {
  private static final int MAX_SHRINKING_TRIES = 500;

  /**
   * A graph on which two rules fire, and what each makes of it in one step.
   *
   * @param path the positions of the children that lead to the node of the inner rule
   */
  record Fork<N>(
      OverlapRule<N> outer,
      OverlapRule<N> inner,
      N input,
      List<Integer> path,
      N byOuter,
      N byInner) {}

  private final CheckOptions<N> options;
  private final IrType<N> ir;
  private final Rewriter<N, ?> limited;
  private final SimplerGraphs<N> simpler;
  private final Function<? super N, String> printer;

  Joiner(CheckOptions<N> options, SamplePool<N> pool) {
    this.options = options;
    ir = pool.values.ir();
    limited = options.rewriter.maxRewrites(options.maxRewrites);
    simpler = new SimplerGraphs<>(pool, /* keepsVariables= */ true);
    printer = options.printer == null ? pool.values::print : options.printer;
  }

  /** Fires one rule on a graph and another on a node of it, or returns null if either declines. */
  @Nullable Fork<N> fork(OverlapRule<N> outer, N input, OverlapRule<N> inner, N node) {
    N byOuter = outer.fire(input);
    N replacement = byOuter == null ? null : inner.fire(node);
    if (byOuter == null || replacement == null) {
      return null;
    }
    List<Integer> path = pathTo(node, input);
    N byInner = InstanceGenerator.replaced(ir, input, node, replacement);
    return path == null || byInner == null
        ? null
        : new Fork<>(outer, inner, input, path, byOuter, byInner);
  }

  /** Returns null if a factory has left the node out of the graph. */
  private @Nullable List<Integer> pathTo(N node, N root) {
    List<Integer> path = new ArrayList<>();
    N reached = node;
    for (N parent : ir.topologicalOrder(root)) {
      List<N> children = ir.children(parent);
      for (int i = 0; i < children.size(); i++) {
        if (children.get(i) == reached) {
          path.add(i);
          reached = parent;
        }
      }
    }
    Collections.reverse(path);
    return reached == root ? path : null;
  }

  /** Returns the simplest example near this fork if its two sides end differently, or else null. */
  @Nullable Divergence<N> divergence(Fork<N> found) {
    if (joins(found)) {
      return null;
    }
    Fork<N> fork = new Shrinking(found).run();
    String details =
        "input: %s\n%s\n%s"
            .formatted(
                printer.apply(fork.input),
                describe(fork.outer, "the root", fork.byOuter),
                describe(
                    fork.inner,
                    fork.path.isEmpty() ? "the root" : printer.apply(nodeAt(fork.input, fork.path)),
                    fork.byInner));
    return new Divergence<>(fork.outer.info, fork.inner.info, fork.input, details);
  }

  private final class Shrinking {
    private Fork<N> fork;
    private int triesLeft = MAX_SHRINKING_TRIES;

    Shrinking(Fork<N> fork) {
      this.fork = fork;
    }

    Fork<N> run() {
      boolean shrunk = true;
      while (shrunk) {
        shrunk = simpler.anyMatch(fork.input, this::keepIfItDiverges);
      }
      return fork;
    }

    private boolean keepIfItDiverges(N graph) {
      N node = nodeAt(graph, fork.path);
      Fork<N> other = triesLeft > 0 ? fork(fork.outer, graph, fork.inner, node) : null;
      if (other == null || other.path.size() != fork.path.size()) {
        return false;
      }
      triesLeft--;
      if (joins(other)) {
        return false;
      }
      fork = other;
      return true;
    }
  }

  /** Follows a path as far as it goes. */
  private N nodeAt(N root, List<Integer> path) {
    N node = root;
    for (int position : path) {
      List<N> children = ir.children(node);
      if (position >= children.size()) {
        break;
      }
      node = children.get(position);
    }
    return node;
  }

  private boolean joins(Fork<N> fork) {
    try {
      N first = options.rewrite(limited, fork.byOuter);
      N second = options.rewrite(limited, fork.byInner);
      return ir.equal(first, second) || options.sameResult.test(first, second);
    } catch (RewriteException describedLater) {
      return false;
    }
  }

  private String describe(OverlapRule<N> rule, String place, N step) {
    String end;
    try {
      end = "ends as " + printer.apply(options.rewrite(limited, step));
    } catch (RewriteException e) {
      end = "gives " + printer.apply(step) + ", and then " + e.getMessage();
    }
    return rule.info.name() + " at " + place + "\n  " + end;
  }
}
