package dev.regraft.benchmarks;

import dev.regraft.benchmarks.Expr.Add;
import dev.regraft.benchmarks.Expr.Const;
import dev.regraft.benchmarks.Expr.Div;
import dev.regraft.benchmarks.Expr.Mul;
import dev.regraft.benchmarks.Expr.Neg;
import dev.regraft.benchmarks.Expr.Sub;
import dev.regraft.benchmarks.Expr.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/**
 * A seeded graph that can be built again and again. Fresh nodes matter, because an object's first
 * identity hash costs far more than later ones.
 */
final class Blueprint {
  private enum Kind {
    CONST,
    VAR,
    NEG,
    ADD,
    SUB,
    MUL,
    DIV
  }

  /** A leaf has its value in {@code left}. */
  private record Step(Kind kind, int left, int right) {}

  private static final List<Kind> BINARY = List.of(Kind.ADD, Kind.SUB, Kind.MUL, Kind.DIV);

  private final List<Step> steps = new ArrayList<>();
  private final Random random;
  private final double shared;
  private final double rewritable;

  private Blueprint(long seed, double shared, double rewritable) {
    random = new Random(new SplittableRandom(seed).nextLong());
    this.shared = shared;
    this.rewritable = rewritable;
  }

  /** Returns a graph of the shape {@code dag}, {@code tree}, {@code idle} or {@code chain}. */
  static Blueprint of(String shape, int nodes, long seed) {
    Blueprint blueprint =
        new Blueprint(seed, shape.equals("tree") ? 0 : 0.2, shape.equals("idle") ? 0 : 0.25);
    if (shape.equals("chain")) {
      blueprint.chain(nodes);
    } else {
      blueprint.subgraph(nodes);
    }
    return blueprint;
  }

  private void chain(int nodes) {
    int top = leaf();
    while (steps.size() < nodes) {
      top = random.nextDouble() < rewritable ? redex(top) : add(oneOf(BINARY), top, leaf());
    }
  }

  /** Adds just so many nodes, and returns the top one. */
  private int subgraph(int nodes) {
    if (nodes == 1) {
      return leaf();
    } else if (nodes == 2) {
      return add(
          Kind.DIV,
          variable(),
          random.nextDouble() < shared ? random.nextInt(steps.size()) : steps.size() - 1);
    } else if (random.nextDouble() < rewritable) {
      return redex(subgraph(nodes - 2));
    } else if (random.nextDouble() < 2 * shared && steps.size() > 1) {
      // One of the two edges, so about the asked share of all edges, goes to an older node.
      int older = steps.size() - 1 - random.nextInt(Math.min(steps.size(), 1000));
      return operation(older, subgraph(nodes - 1));
    }
    int left = 1 + random.nextInt(nodes - 2);
    return operation(subgraph(left), subgraph(nodes - 1 - left));
  }

  /** Adds a node that no rule matches as it stands. */
  private int operation(int left, int right) {
    Step a = steps.get(left);
    Step b = steps.get(right);
    return add(a.kind == b.kind || b.kind == Kind.NEG ? Kind.DIV : oneOf(BINARY), left, right);
  }

  /** Adds two nodes, of which a rule matches the upper. */
  private int redex(int operand) {
    return switch (random.nextInt(shared == 0 ? 6 : 8)) {
      case 0 -> add(Kind.ADD, operand, add(Kind.CONST, 0, 0));
      case 1 -> add(Kind.ADD, add(Kind.CONST, 0, 0), operand);
      case 2 -> add(Kind.MUL, operand, add(Kind.CONST, 1, 0));
      case 3 -> add(Kind.SUB, operand, add(Kind.CONST, 0, 0));
      case 4 -> add(Kind.DIV, operand, add(Kind.CONST, 1, 0));
      case 5 -> add(Kind.NEG, add(Kind.NEG, operand, 0), 0);
      case 6 -> add(Kind.NEG, add(Kind.ADD, operand, operand), 0);
      default -> add(Kind.SUB, random.nextInt(operand + 1), add(Kind.NEG, operand, 0));
    };
  }

  private int leaf() {
    return random.nextInt(3) == 0 ? add(Kind.CONST, 2 + random.nextInt(6), 0) : variable();
  }

  private int variable() {
    return add(Kind.VAR, random.nextInt(16), 0);
  }

  private Kind oneOf(List<Kind> kinds) {
    return kinds.get(random.nextInt(kinds.size()));
  }

  private int add(Kind kind, int left, int right) {
    steps.add(new Step(kind, left, right));
    return steps.size() - 1;
  }

  Expr build() {
    Expr[] nodes = new Expr[steps.size()];
    for (int i = 0; i < nodes.length; i++) {
      Step step = steps.get(i);
      nodes[i] =
          switch (step.kind) {
            case CONST -> new Const(step.left);
            case VAR -> new Var(step.left);
            case NEG -> new Neg(nodes[step.left]);
            case ADD -> new Add(nodes[step.left], nodes[step.right]);
            case SUB -> new Sub(nodes[step.left], nodes[step.right]);
            case MUL -> new Mul(nodes[step.left], nodes[step.right]);
            case DIV -> new Div(nodes[step.left], nodes[step.right]);
          };
    }
    return nodes[nodes.length - 1];
  }
}
