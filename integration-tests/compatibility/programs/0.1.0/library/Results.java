package library;

import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.Rewriter;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.trace.Explanation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Prints what rules make of random graphs, in each way to run them. */
public final class Results {
  private static final int GRAPHS = 10_000;

  public static void main(String[] args) {
    print(EveryPattern_PlainMatcher.INSTANCE, new Object());
    print(EveryPatternMatcher.INSTANCE, new EveryPattern.Values(Map.of("known", 2L)));
  }

  /** Fails if a rule never fires, since the results would then say nothing about it. */
  public static <C> void print(PatternMatcher<Expr, C> rules, C ctx) {
    List<String> names = rules.rules().stream().map(RuleInfo::name).distinct().toList();
    Set<String> silent = new TreeSet<>(names);
    List<String> fired = new ArrayList<>();
    Rewriter<Expr, C> topDown = Rewriter.of(rules);
    List<Rewriter<Expr, C>> modes =
        List.of(
            topDown,
            topDown.listener(firing -> fired.add(firing.rule().name())),
            Rewriter.bottomUp(rules),
            Rewriter.of(rules.without("anyOrder"), rules.without("fold")),
            topDown.singlePass().mergingEqual().gate(Expr.Load.class::isInstance));
    RandomExprs graphs = new RandomExprs();
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < GRAPHS; i++) {
      Expr graph = graphs.next();
      out.append(ExprIr.INSTANCE.print(graph));
      for (Rewriter<Expr, C> mode : modes) {
        out.append(" ~> ").append(ExprIr.INSTANCE.print(mode.rewrite(graph, ctx)));
      }
      String asked = names.get(i % names.size());
      out.append(" by ").append(fired).append("; ").append(asked).append(": ");
      out.append(Explanation.of(rules, asked, graph, ctx).reason()).append('\n');
      fired.forEach(silent::remove);
      fired.clear();
    }
    System.out.print(out);
    if (!silent.isEmpty()) {
      throw new AssertionError("no graph fires " + silent);
    }
  }
}
