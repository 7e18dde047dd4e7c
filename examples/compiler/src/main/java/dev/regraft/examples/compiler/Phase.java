package dev.regraft.examples.compiler;

import dev.regraft.engine.RewriteListener;
import dev.regraft.engine.Rewriter;
import dev.regraft.examples.compiler.ir.Expr;
import dev.regraft.examples.compiler.ir.Program;
import dev.regraft.examples.compiler.passes.Facts;
import dev.regraft.examples.compiler.passes.FlattenMatcher;
import dev.regraft.examples.compiler.passes.SweepMatcher;
import java.util.List;

/** One run of some rules over all functions. */
record Phase(String name, Rewriter<Expr, ? super Facts> rules) {
  private static final Rewriter<Expr, Object> FLATTEN = Rewriter.bottomUp(FlattenMatcher.INSTANCE);
  private static final Rewriter<Expr, Object> SWEEP = Rewriter.of(SweepMatcher.INSTANCE);

  Program rewrite(Program program, RewriteListener<Expr> listener) {
    return program.withBodies(
        rules.listener(listener).rewriteAll(program.bodies(), Facts.of(program)));
  }

  /** Rewrites, and then tidies the lets and functions that the rules have left. */
  Program apply(Program program, RewriteListener<Expr> listener) {
    List<Expr> flat = FLATTEN.listener(listener).rewriteAll(rewrite(program, listener).bodies());
    return program.withBodies(SWEEP.listener(listener).rewriteAll(flat)).reachable();
  }
}
