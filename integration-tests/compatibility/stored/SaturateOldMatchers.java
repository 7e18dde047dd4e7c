package library;

import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.egraph.Proof;
import dev.regraft.engine.egraph.Saturator;
import java.time.Duration;
import java.util.Set;
import java.util.TreeSet;

/** Fails unless one iteration reaches what each rule of an old matcher gives for a graph. */
public final class SaturateOldMatchers {
  private static final int GRAPHS = 10_000;

  public static void main(String[] args) {
    PatternMatcher<Expr, Object> rules = EveryPattern_PlainMatcher.INSTANCE;
    Saturator<Expr, Object> saturator =
        Saturator.of(rules).withoutBackoff().maxIterations(1).timeout(Duration.ofDays(1));
    Set<String> used = new TreeSet<>();
    RandomExprs graphs = new RandomExprs();
    for (int i = 0; i < GRAPHS; i++) {
      Expr graph = graphs.next();
      Expr result = rules.apply(graph, new Object());
      if (result != null) {
        Proof<Expr> proof = saturator.prove(graph, result);
        if (!proof.holds()) {
          throw new AssertionError(ExprIr.INSTANCE.print(graph) + ": " + proof);
        }
        proof.steps().forEach(step -> used.add(step.rule().name()));
      }
    }
    if (used.size() * 2 < rules.rules().stream().map(RuleInfo::name).distinct().count()) {
      throw new AssertionError("the proofs use just " + used);
    }
  }
}
