package dev.regraft.integration.matching;

import dev.regraft.annotations.Extractor;
import dev.regraft.annotations.Group;
import dev.regraft.annotations.Implicit;
import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Operator;
import dev.regraft.annotations.Patterns;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** An IR with every kind of field that a pattern can look into. */
@Ir
@Patterns(
    """
    pattern twice(x) = Mul[x, Const(2)] | Add(x, x),
    pattern opposed(x) = Pair(x, Neg(x)),
    pattern crossed(x, y) = Neg(Pair[y, x]),
    """)
public sealed interface Lang {
  enum BinaryOp {
    @Group("commutative")
    ADD,
    @Group("commutative")
    MUL,
    SUB,
    DIV,
    MOD
  }

  record Const(long value) implements Lang {}

  record Var(String name) implements Lang {}

  record Neg(Lang operand) implements Lang {}

  record Binary(@Operator BinaryOp op, Lang left, Lang right) implements Lang {}

  @Group("commutative")
  record Pair(Lang left, Lang right) implements Lang {}

  /** Its constructor drops and reorders nodes: a left negation goes, and a constant goes right. */
  record Max(Lang left, Lang right) implements Lang {
    public Max {
      while (left instanceof Neg neg) {
        left = neg.operand();
      }
      if (left instanceof Const && !(right instanceof Const || right instanceof Neg)) {
        Lang constant = left;
        left = right;
        right = constant;
      }
    }
  }

  /** Its constructor adds nodes, as an implicit conversion does: it wraps each constant. */
  record Mix(Lang left, Lang right) implements Lang {
    public Mix {
      left = left instanceof Const ? new Neg(left) : left;
      right = right instanceof Const ? add(right, Flag.ON) : right;
    }
  }

  record Triple(Lang a, Lang b, Lang c) implements Lang {}

  record Load(Lang address, Optional<Lang> gate) implements Lang {}

  record Store(Lang address, @Nullable Lang gate) implements Lang {}

  record Call(List<Lang> args) implements Lang {}

  record Dims(List<Long> sizes) implements Lang {}

  record Cast(Lang operand, boolean signed, @Implicit int bits) implements Lang {}

  /** Results build it, with the bits of its second child. */
  record Shift(Lang value, Lang count, @Implicit(from = "count") int bits) implements Lang {}

  /** No random pattern names it, so a tower of these makes a graph deep and changes no more. */
  record Quote(Lang body, int level) implements Lang {}

  enum Flag implements Lang {
    ON,
    OFF
  }

  record Sides(Lang left, Lang right) {}

  @Extractor
  static boolean zero(Const c) {
    return c.value() == 0;
  }

  @Extractor("const")
  static OptionalLong constant(Lang node) {
    return node instanceof Const c ? OptionalLong.of(c.value()) : OptionalLong.empty();
  }

  @Extractor
  static @Nullable Sides sides(Binary node) {
    return node.op() == BinaryOp.SUB ? null : new Sides(node.left(), node.right());
  }

  /** Gives a descendant, or the very node that it is asked about. */
  @Extractor
  static Lang magnitude(Lang node) {
    return node instanceof Neg neg ? neg.operand() : node;
  }

  /** Gives a node that is no part of the graph, so rules may still apply to it. */
  @Extractor
  static Lang flipped(Binary node) {
    return new Binary(node.op(), /* left= */ node.right(), /* right= */ node.left());
  }

  /** Returns what a {@code Cast} in a result copies from the matched node. */
  default int bits() {
    return 16;
  }

  static Lang add(Lang left, Lang right) {
    return new Binary(BinaryOp.ADD, left, right);
  }

  static Lang mul(Lang left, Lang right) {
    return new Binary(BinaryOp.MUL, left, right);
  }

  /** Returns the terms of a sum, from left to right. */
  static List<Lang> terms(Lang sum) {
    List<Lang> terms = new ArrayList<>();
    Deque<Lang> pending = new ArrayDeque<>(List.of(sum));
    while (!pending.isEmpty()) {
      Lang node = pending.pop();
      if (node instanceof Binary link && link.op() == BinaryOp.ADD) {
        pending.push(link.right());
        pending.push(link.left());
      } else {
        terms.add(node);
      }
    }
    return terms;
  }
}
