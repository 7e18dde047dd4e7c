package library;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import library.Expr.Binary;
import library.Expr.BinaryOp;

/** Seeded graphs with shared parts, and sums that are long enough for the engine to index. */
final class RandomExprs {
  private final Random random = new Random(1);
  private final List<Expr> made = new ArrayList<>();

  Expr next() {
    made.clear();
    if (random.nextInt(50) == 0) {
      return nodes(40, 1).stream().reduce((a, b) -> new Binary(BinaryOp.ADD, a, b)).orElseThrow();
    }
    return node(1 + random.nextInt(3));
  }

  private Expr node(int depth) {
    if (!made.isEmpty() && random.nextInt(6) == 0) {
      return pick(made);
    }
    Expr node = depth == 0 || random.nextInt(4) == 0 ? leaf() : inner(depth - 1);
    made.add(node);
    return node;
  }

  private Expr leaf() {
    return switch (random.nextInt(20)) {
      case 0 -> pick(List.of(Expr.Special.values()));
      case 1 ->
          new Expr.Literal(pick(List.of(0.0, -0.0)), 'c', random.nextBoolean(), BigInteger.ONE);
      case 2, 3, 4, 5, 6, 7, 8, 9 -> new Expr.Var(pick(List.of("x", "y", "known")));
      default -> new Expr.Const(random.nextInt(4) - 1);
    };
  }

  private Expr inner(int depth) {
    return switch (random.nextInt(16)) {
      case 0, 1 -> new Expr.Neg(node(depth));
      case 2 -> new Expr.Cast(node(depth), pick(List.of(Expr.Width.values())), made.size());
      case 3 ->
          new Expr.Load(node(depth), random.nextBoolean() ? Optional.of(leaf()) : Optional.empty());
      case 4, 5 ->
          new Expr.Call(
              pick(List.of("first", "last", "product", "sum", "mean", "shared")),
              nodes(random.nextInt(4), depth));
      case 6 -> new Expr.Max(nodes(1 + random.nextInt(3), depth));
      case 7 -> new Expr.Shuffle(node(depth), List.of(random.nextInt(2), 1));
      case 8 -> Expr.Slice.of(node(depth), random.nextBoolean() ? node(depth) : null);
      case 9 ->
          new Binary(
              pick(List.of(BinaryOp.values())),
              new Binary(BinaryOp.MUL, node(depth), leaf()),
              leaf());
      default -> new Binary(pick(List.of(BinaryOp.values())), node(depth), node(depth));
    };
  }

  private List<Expr> nodes(int count, int depth) {
    return Stream.generate(() -> node(depth)).limit(count).toList();
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
