package dev.regraft.integration.trace;

import static dev.regraft.integration.trace.Term.X;
import static dev.regraft.integration.trace.Term.Y;

import dev.regraft.engine.Rewriter;
import dev.regraft.engine.trace.HtmlTrace;
import dev.regraft.integration.trace.Term.Add;
import dev.regraft.integration.trace.Term.Const;
import dev.regraft.integration.trace.Term.Mul;
import dev.regraft.integration.trace.Term.Neg;
import dev.regraft.integration.trace.Term.Sub;
import dev.regraft.integration.trace.Term.Var;

/** The runs whose pages are tested. */
final class Traces {
  static final String HOSTILE = "</script><img src=x onerror=document.title=1><!-- /*SCRIPT*/ é😀";

  private Traces() {}

  private static HtmlTrace<Term> of(Term input) {
    HtmlTrace<Term> trace = new HtmlTrace<>();
    Rewriter.of(RulesMatcher.INSTANCE).listener(trace).rewrite(input);
    return trace;
  }

  /** Fires subSelf, addZero, negTwice, foldAdd and addZero. */
  static HtmlTrace<Term> small() {
    Term left = new Neg(new Add(new Neg(X), new Sub(Y, Y)));
    return of(new Mul(left, new Add(Y, new Add(new Const(1), new Const(-1)))));
  }

  static HtmlTrace<Term> hostile() {
    return of(new Add(new Var(HOSTILE), new Const(0)));
  }

  static HtmlTrace<Term> withoutFirings() {
    return of(X);
  }

  /** Fires 200,000 times, on a graph that is as deep. */
  static HtmlTrace<Term> huge() {
    Term graph = X;
    for (int i = 0; i < 200_000; i++) {
      graph = new Neg(new Neg(new Mul(graph, Y)));
    }
    HtmlTrace<Term> trace = new HtmlTrace<>();
    Rewriter.of(RulesMatcher.INSTANCE.without("lastUse")).listener(trace).rewrite(graph);
    return trace;
  }
}
