package dev.regraft.examples.compiler.passes;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.Rewriter;
import dev.regraft.examples.compiler.ir.Expr;
import dev.regraft.examples.compiler.ir.Expr.Let;
import dev.regraft.examples.compiler.ir.Expr.Var;
import dev.regraft.examples.compiler.ir.Function;
import java.util.ArrayList;
import java.util.List;

/**
 * Puts small functions in the place of their calls, and propagates the arguments as it goes. With
 * {@code unroll} that need not end, so it takes fuel.
 */
@RuleSet(
    ir = Expr.class,
    context = Facts.class,
    functions = Effects.class,
    include = Propagate.class)
@Patterns(
    """
    leaf: Call(name, arguments) let f = ctx.smallFunction(name)
        if f != null && effect(f.body()) != CALLS ~> inline(f, arguments),

    // A recursion unrolls just as far as constants decide its tests: the branch that remains of an
    // if takes the if's place, and so is no longer conditional.
    unroll: Call(name, arguments @ [.., Const(_), ..]) let f = ctx.smallFunction(name)
        if f != null && !ctx.conditional() ~> inline(f, arguments),
    """)
public final class Inline {
  /** Each of these equals only itself, so the result is a new node, which all its uses share. */
  @RuleSet(ir = Expr.class)
  @Patterns("Var(name) ~> Var(name), Alloc(n) ~> Alloc(n), Call(f, xs) ~> Call(f, xs)")
  static final class Copy {}

  private static final Rewriter<Expr, Object> COPY =
      Rewriter.of(Inline_CopyMatcher.INSTANCE).singlePass();

  private Inline() {}

  /** The copy has variables of its own, so it captures none that an argument reads. */
  static Expr inline(Function callee, List<Expr> arguments) {
    List<Expr> parts = new ArrayList<>(callee.parameters());
    parts.add(callee.body());
    List<Expr> copies = COPY.rewriteAll(parts);
    Expr result = copies.get(arguments.size());
    for (int i = arguments.size() - 1; i >= 0; i--) {
      result = new Let((Var) copies.get(i), arguments.get(i), result);
    }
    return result;
  }
}
