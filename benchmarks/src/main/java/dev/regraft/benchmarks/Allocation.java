package dev.regraft.benchmarks;

import com.sun.management.ThreadMXBean;
import dev.regraft.engine.GraphRewrite;
import dev.regraft.engine.PatternMatcher;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.Stream;

/** Counts the bytes that the engine allocates. */
final class Allocation {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private Allocation() {}

  /** On a graph where nothing fires, all that is allocated is the engine's own. */
  static double perNode(int nodes) {
    return (double) bytes(TwelveMatcher.INSTANCE, Blueprint.of("idle", nodes, 0).build()) / nodes;
  }

  /** Offers nodes that no rule matches to 200 rules and to none, and takes the difference. */
  static double perFailedMatch() {
    List<Expr> misses = Stream.of(MatchBenchmark.probes()).filter(Allocation::isUntouched).toList();
    PatternMatcher<Expr, Object> none = PatternMatcher.empty(ExprIr.INSTANCE);
    long[] extra =
        misses.stream()
            .mapToLong(miss -> bytes(Tree200Matcher.INSTANCE, miss) - bytes(none, miss))
            .sorted()
            .toArray();
    // The compiler removes a few of the engine's own objects as it goes, so take the median.
    return (double) extra[extra.length / 2];
  }

  private static boolean isUntouched(Expr node) {
    return GraphRewrite.graphRewrite(Tree200Matcher.INSTANCE, node) == node;
  }

  private static long bytes(PatternMatcher<Expr, Object> rules, Expr root) {
    GraphRewrite.graphRewrite(rules, root);
    long before = THREADS.getCurrentThreadAllocatedBytes();
    Expr result = GraphRewrite.graphRewrite(rules, root);
    long bytes = THREADS.getCurrentThreadAllocatedBytes() - before;
    if (result != root) {
      throw new AssertionError("a rule fired on " + ExprIr.INSTANCE.print(root));
    }
    return bytes;
  }
}
