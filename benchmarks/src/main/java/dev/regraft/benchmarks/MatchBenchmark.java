package dev.regraft.benchmarks;

import dev.regraft.benchmarks.Expr.Add;
import dev.regraft.benchmarks.Expr.Const;
import dev.regraft.benchmarks.Expr.Div;
import dev.regraft.benchmarks.Expr.Mul;
import dev.regraft.benchmarks.Expr.Neg;
import dev.regraft.benchmarks.Expr.Sub;
import dev.regraft.benchmarks.Expr.Var;
import dev.regraft.engine.PatternMatcher;
import java.util.Random;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Offers single nodes to the random rules that the build writes in three forms. */
@State(Scope.Thread)
public class MatchBenchmark {
  /** Too many for the branch predictor to learn, and few enough to stay in the cache. */
  static final int PROBES = 8192;

  private static final Object NO_CONTEXT = new Object();

  @Param("200")
  public int rules;

  private final Expr[] probes = probes();
  private PatternMatcher<Expr, Object> tree = PatternMatcher.empty(ExprIr.INSTANCE);
  private PatternMatcher<Expr, Object> joined = tree;

  static Expr[] probes() {
    Random random = new Random(2);
    return Stream.generate(() -> operation(random, 2)).limit(PROBES).toArray(Expr[]::new);
  }

  private static Expr operation(Random random, int depth) {
    Expr left = operand(random, depth - 1);
    Expr right = operand(random, depth - 1);
    return switch (random.nextInt(4)) {
      case 0 -> new Add(left, right);
      case 1 -> new Sub(left, right);
      case 2 -> new Mul(left, right);
      default -> new Div(left, right);
    };
  }

  private static Expr operand(Random random, int depth) {
    return switch (random.nextInt(depth == 0 ? 3 : 8)) {
      case 0, 1 -> new Const(random.nextInt(8));
      case 2 -> new Var(random.nextInt(4));
      case 3 -> new Neg(operand(random, 0));
      default -> operation(random, depth);
    };
  }

  @Setup(Level.Trial)
  public void check() {
    tree = rules == 200 ? Tree200Matcher.INSTANCE : Tree2000Matcher.INSTANCE;
    joined = Joined.all();
    for (Expr probe : probes) {
      Expr expected = tree.apply(probe, NO_CONTEXT);
      Agreement.requireEqual(
          expected, rules == 200 ? Lambdas200.match(probe) : Lambdas2000.match(probe));
      if (rules == 200) {
        Agreement.requireEqual(expected, Ifs200.match(probe));
        Agreement.requireEqual(expected, joined.apply(probe, NO_CONTEXT));
      }
    }
  }

  @Benchmark
  public void tree(Blackhole results) {
    for (Expr probe : probes) {
      results.consume(tree.apply(probe, NO_CONTEXT));
    }
  }

  @Benchmark
  public void joined(Blackhole results) {
    for (Expr probe : probes) {
      results.consume(joined.apply(probe, NO_CONTEXT));
    }
  }

  @Benchmark
  public void ifs(Blackhole results) {
    for (Expr probe : probes) {
      results.consume(Ifs200.match(probe));
    }
  }

  @Benchmark
  public void lambdas(Blackhole results) {
    for (Expr probe : probes) {
      results.consume(rules == 200 ? Lambdas200.match(probe) : Lambdas2000.match(probe));
    }
  }
}
