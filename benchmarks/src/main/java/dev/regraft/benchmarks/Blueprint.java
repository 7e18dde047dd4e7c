package dev.regraft.benchmarks;

import dev.regraft.benchmarks.Expr.Add;
import dev.regraft.benchmarks.Expr.Const;
import dev.regraft.benchmarks.Expr.Div;
import dev.regraft.benchmarks.Expr.Max;
import dev.regraft.benchmarks.Expr.Mul;
import dev.regraft.benchmarks.Expr.Neg;
import dev.regraft.benchmarks.Expr.Sub;
import dev.regraft.benchmarks.Expr.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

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
    DIV,
    MAX
  }

  /** A leaf has its value in {@code left}. The node before a {@code MAX} is its third operand. */
  private record Step(Kind kind, int left, int right) {}

  private static final List<Kind> BINARY = List.of(Kind.ADD, Kind.SUB, Kind.MUL, Kind.DIV);

  /** The share of lists or sums among the larger subgraphs. A rule fires on half of them. */
  private static final double SPECIAL = 0.2;

  private final List<Step> steps = new ArrayList<>();
  private final Random random;
  private final String shape;
  private final double shared;
  private final double rewritable;

  private Blueprint(String shape, long seed) {
    this.shape = shape;
    random = new Random(new SplittableRandom(seed).nextLong());
    shared = shape.equals("tree") ? 0 : 0.2;
    rewritable = shape.equals("idle") ? 0 : 0.25;
  }

  /**
   * Returns a graph of just so many nodes. A {@code dag} has shared nodes and a {@code tree} has
   * none. The other shapes are dags: no rule fires on {@code idle}, {@code deep} is one long path,
   * {@code lists} has {@code Max} nodes, and {@code sums} has sums of several terms.
   */
  static Blueprint of(String shape, int nodes, long seed) {
    Blueprint blueprint = new Blueprint(shape, seed);
    switch (shape) {
      case "deep" -> blueprint.path(nodes);
      case "dag", "tree", "idle", "lists", "sums" -> blueprint.subgraph(nodes);
      default -> throw new IllegalArgumentException("no graph has the shape " + shape);
    }
    return blueprint;
  }

  /** Returns different graphs of one shape and size, as many as {@code total} nodes allow. */
  static List<Blueprint> batch(String shape, int nodes, int total) {
    return IntStream.range(0, Math.max(1, total / nodes))
        .mapToObj(seed -> of(shape, nodes, seed))
        .toList();
  }

  private void path(int nodes) {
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
    } else if (shape.equals("lists") && nodes > 8 && random.nextDouble() < SPECIAL) {
      return list(nodes, random.nextBoolean());
    } else if (shape.equals("sums") && nodes > 8 && random.nextDouble() < SPECIAL) {
      return sum(nodes, random.nextBoolean());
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

  /** Adds a list of three operands, of which the second may be another list. */
  private int list(int nodes, boolean nested) {
    int first = subgraph((nodes - 2) / 2);
    int rest = nodes - 2 - (nodes - 2) / 2;
    int second = nested ? list(rest, false) : subgraph(rest);
    leaf();
    return add(Kind.MAX, first, second);
  }

  /** Adds {@code (-v + operand) + w}, in which the two variables may be equal. */
  private int sum(int nodes, boolean cancels) {
    int operand = subgraph(nodes - 5);
    int id = random.nextInt(15);
    int inner = add(Kind.ADD, add(Kind.NEG, add(Kind.VAR, id, 0), 0), operand);
    return add(Kind.ADD, inner, add(Kind.VAR, cancels ? id : id + 1, 0));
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
            case MAX -> new Max(List.of(nodes[step.left], nodes[step.right], nodes[i - 1]));
          };
    }
    return nodes[nodes.length - 1];
  }

  /** Builds the graph in the IR whose operations are derived. */
  Node buildNode() {
    Node[] nodes = new Node[steps.size()];
    for (int i = 0; i < nodes.length; i++) {
      Step step = steps.get(i);
      nodes[i] =
          switch (step.kind) {
            case CONST -> new Node.Const(step.left);
            case VAR -> new Node.Var(step.left);
            case NEG -> new Node.Neg(nodes[step.left]);
            case ADD -> new Node.Add(nodes[step.left], nodes[step.right]);
            case SUB -> new Node.Sub(nodes[step.left], nodes[step.right]);
            case MUL -> new Node.Mul(nodes[step.left], nodes[step.right]);
            case DIV -> new Node.Div(nodes[step.left], nodes[step.right]);
            case MAX -> new Node.Max(List.of(nodes[step.left], nodes[step.right], nodes[i - 1]));
          };
    }
    return nodes[nodes.length - 1];
  }

  /** Builds the graph in the IR that has factories. */
  Term buildTerm() {
    Term[] nodes = new Term[steps.size()];
    for (int i = 0; i < nodes.length; i++) {
      Step step = steps.get(i);
      nodes[i] =
          switch (step.kind) {
            case CONST -> new Term.Const(step.left);
            case VAR -> new Term.Var(step.left);
            case NEG -> Term.Neg.of(nodes[step.left]);
            case ADD -> Term.Binary.of(Term.Op.ADD, nodes[step.left], nodes[step.right]);
            case SUB -> Term.Binary.of(Term.Op.SUB, nodes[step.left], nodes[step.right]);
            case MUL -> Term.Binary.of(Term.Op.MUL, nodes[step.left], nodes[step.right]);
            case DIV -> Term.Binary.of(Term.Op.DIV, nodes[step.left], nodes[step.right]);
            case MAX -> throw new IllegalStateException("Term has no lists");
          };
    }
    return nodes[nodes.length - 1];
  }
}
