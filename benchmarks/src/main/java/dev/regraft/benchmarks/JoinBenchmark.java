package dev.regraft.benchmarks;

import dev.regraft.engine.GraphRewrite;
import dev.regraft.engine.PatternMatcher;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Rewrites graphs with 200 rules, as one set and as twenty joined by {@code plus}. */
@State(Scope.Thread)
public class JoinBenchmark {
  static final int BATCH_NODES = 30_000;

  private final PatternMatcher<Expr, Object> joined = Joined.all();
  private final List<Blueprint> blueprints = Blueprint.batch("dag", 1000, BATCH_NODES);
  private List<Expr> batch = List.of();

  @Setup(Level.Trial)
  public void check() {
    Expr root = blueprints.get(0).build();
    Agreement.requireEqual(
        GraphRewrite.graphRewrite(Tree200Matcher.INSTANCE, root),
        GraphRewrite.graphRewrite(joined, root));
  }

  @Setup(Level.Invocation)
  public void refresh() {
    batch = blueprints.stream().map(Blueprint::build).toList();
  }

  @Benchmark
  public void oneSet(Blackhole results) {
    for (Expr root : batch) {
      results.consume(GraphRewrite.graphRewrite(Tree200Matcher.INSTANCE, root));
    }
  }

  @Benchmark
  public void twentySets(Blackhole results) {
    for (Expr root : batch) {
      results.consume(GraphRewrite.graphRewrite(joined, root));
    }
  }
}
