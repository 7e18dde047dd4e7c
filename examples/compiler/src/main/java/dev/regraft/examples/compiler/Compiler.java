package dev.regraft.examples.compiler;

import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.RewriteListener;
import dev.regraft.engine.Rewriter;
import dev.regraft.examples.compiler.ir.Expr;
import dev.regraft.examples.compiler.ir.Program;
import dev.regraft.examples.compiler.machine.Code;
import dev.regraft.examples.compiler.passes.BranchesMatcher;
import dev.regraft.examples.compiler.passes.Facts;
import dev.regraft.examples.compiler.passes.ForwardMatcher;
import dev.regraft.examples.compiler.passes.InlineMatcher;
import dev.regraft.examples.compiler.passes.NormalizeMatcher;
import dev.regraft.examples.compiler.passes.SimplifyMatcher;
import dev.regraft.examples.compiler.passes.SinkMatcher;
import java.util.List;
import java.util.function.BiConsumer;

/** The pipeline. Each firing keeps the program's meaning, so any phase can be bisected. */
public final class Compiler {
  /** How many rules may fire in the phase that unrolls. */
  private static final int FUEL = 1_000;

  static final List<Phase> PHASES =
      List.of(
          new Phase("normalize", Rewriter.of(NormalizeMatcher.INSTANCE)),
          new Phase("inline", withBranches(InlineMatcher.INSTANCE.without("unroll"))),
          new Phase("unroll", withBranches(InlineMatcher.INSTANCE).stopAfter(FUEL)),
          new Phase("simplify", withBranches(SimplifyMatcher.INSTANCE)),
          new Phase(
              "forward", withBranches(ForwardMatcher.INSTANCE.plus(SimplifyMatcher.INSTANCE))),
          new Phase("sink", Rewriter.of(SinkMatcher.INSTANCE)));

  private Compiler() {}

  /** Compiles a program. The listener hears each rule, and {@code after} each phase's result. */
  public static Code compile(
      Program program, RewriteListener<Expr> listener, BiConsumer<String, Program> after) {
    for (Phase phase : PHASES) {
      program = phase.apply(program, listener);
      after.accept(phase.name(), program);
    }
    return Code.generate(program, listener);
  }

  static Rewriter<Expr, Facts> withBranches(PatternMatcher<Expr, Facts> rules) {
    return Rewriter.of(rules, BranchesMatcher.INSTANCE);
  }
}
