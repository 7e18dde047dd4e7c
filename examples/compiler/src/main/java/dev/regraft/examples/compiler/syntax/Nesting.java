package dev.regraft.examples.compiler.syntax;

import dev.regraft.examples.compiler.ir.Expr;
import dev.regraft.examples.compiler.ir.Expr.Let;
import dev.regraft.examples.compiler.ir.ExprIr;
import java.util.IdentityHashMap;
import java.util.function.Supplier;

/** Limits nesting, because the parser, the printer and the emitter recurse. Rules need no limit. */
final class Nesting {
  private static final int LIMIT = 200;

  private final Tokens tokens;
  private final IdentityHashMap<Expr, Integer> heights = new IdentityHashMap<>();
  private int depth;

  Nesting(Tokens tokens) {
    this.tokens = tokens;
  }

  /** Parses one level further in. */
  Expr inside(Supplier<Expr> parser) {
    check(++depth);
    Expr expr = parser.get();
    depth--;
    return expr;
  }

  /** Returns a node that was just built. A long sum is deep, though a loop has parsed it. */
  Expr checked(Expr node) {
    int height =
        node instanceof Let let
            ? Math.max(1 + height(let.value()), height(let.body()))
            : 1 + ExprIr.INSTANCE.children(node).stream().mapToInt(this::height).max().orElse(0);
    check(height);
    heights.put(node, height);
    return node;
  }

  private int height(Expr node) {
    return heights.getOrDefault(node, 0);
  }

  private void check(int levels) {
    if (levels > LIMIT) {
      throw tokens.peek().error("more than " + LIMIT + " levels of nesting; name a part with let");
    }
  }
}
