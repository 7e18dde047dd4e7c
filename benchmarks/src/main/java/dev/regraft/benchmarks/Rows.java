package dev.regraft.benchmarks;

import dev.regraft.benchmarks.query.QueryBenchmark;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** What the table compares. */
final class Rows {
  private static final List<Integer> SIZES = List.of(30, 1000, 1_000_000);
  private static final String PER_NODE = "ns a node";
  private static final String PER_OPERATION = "µs an operation";

  /** The parameters of a {@link RewriteBenchmark}. */
  private record Pass(String workload, String shape, int nodes, boolean otherIrs) {
    Pass(String workload, String shape, int nodes) {
      this(workload, shape, nodes, false);
    }
  }

  /** The two sides that take {@link Turns} in each JVM of a main class. */
  private record Sides(Measurement ours, Measurement theirs) {
    static Sides of(Class<?> main, Object... arguments) {
      Map<Integer, double[]> known = new HashMap<>();
      IntFunction<double[]> costs =
          round ->
              known.computeIfAbsent(
                  round, unseen -> Fork.run(Timings.JVM_OPTIONS, main, arguments));
      return new Sides(round -> costs.apply(round)[0], round -> costs.apply(round)[1]);
    }
  }

  private final Timings timings = new Timings();
  private final String exprFile;
  private final String otherJar;

  Rows(String exprFile, String otherJar) {
    this.otherJar = otherJar;
    this.exprFile = exprFile;
  }

  List<Row> all() {
    return Stream.of(
            eachSize("rewrite", "12 rules", nodes -> new Pass("plain", "dag", nodes)),
            List.of(
                besideHand("rewrite/deep", "a deep graph", new Pass("plain", "deep", 100_000)),
                besideHand("rewrite/idle", "nothing fires", new Pass("plain", "idle", 100_000))),
            eachSize("list", "with a list rule", nodes -> new Pass("list", "lists", nodes)),
            eachSize("chain", "with a chain rule", nodes -> new Pass("chain", "sums", nodes)),
            eachSize("context", "with a context", nodes -> new Pass("context", "dag", nodes)),
            eachSize("scopes", "with scopes", nodes -> new Pass("scopes", "dag", nodes)),
            eachSize("factory", "with factories", nodes -> new Pass("factory", "dag", nodes)),
            eachSize("irs", "three IRs loaded", nodes -> new Pass("plain", "dag", nodes, true)),
            List.of(derived(30), derived(1000)),
            eachSize(
                "analysis",
                "an analysis as a function",
                nodes -> new Pass("analysis", "dag", nodes)),
            eachSize(
                "lowering",
                "a lowering as a function",
                nodes -> new Pass("lowering", "dag", nodes)),
            List.of(
                besideHand(
                    "analysis/deep",
                    "an analysis of a deep graph",
                    new Pass("analysis", "deep", 100_000))),
            List.of(
                mode("bottom-up"), mode("both-pass"), mode("toleratingLoops"), mode("cancelIf")),
            longRuns("fib", "unary Fibonacci"),
            longRuns("sort", "insertion sort"),
            matching(),
            List.of(besideHep(30), besideHep(1000)),
            symbolic(),
            SaturationBenchmark.rows(),
            WholeProcess.rows(exprFile, otherJar),
            QueryBenchmark.rows(timings),
            memory(),
            cold())
        .flatMap(List::stream)
        .toList();
  }

  private static List<Row> eachSize(String group, String work, IntFunction<Pass> pass) {
    return SIZES.stream()
        .map(nodes -> besideHand(group + "/" + nodes, work, pass.apply(nodes)))
        .toList();
  }

  private static Row besideHand(String name, String work, Pass pass) {
    Sides sides =
        Sides.of(RewriteBenchmark.class, pass.workload, pass.shape, pass.nodes, pass.otherIrs);
    return Row.of(name, work + ", " + count(pass.nodes), PER_NODE, sides.ours)
        .timeBeside("hand-written", sides.theirs);
  }

  private static Row derived(int nodes) {
    Sides sides = Sides.of(DerivedBenchmark.class, nodes);
    return Row.of("derived/" + nodes, "derived operations, " + count(nodes), PER_NODE, sides.ours)
        .timeBeside("records", sides.theirs);
  }

  private static Row mode(String mode) {
    return besideHand("modes/" + mode, mode, new Pass(mode, "dag", 1000));
  }

  private static List<Row> longRuns(String group, String work) {
    return List.of(
        longRun(group, "patterns", work, "java", "recursive Java"),
        longRun(group, "joined", work + ", two sets joined by `plus`", "patterns", "one set"),
        longRun(group, "methods", work + ", `@Rule` methods", "patterns", "patterns"));
  }

  private static Row longRun(String group, String side, String work, String other, String beside) {
    Sides sides = Sides.of(PeanoBenchmark.class, group, side, other);
    return Row.of(group + "/" + side, work, "ns a firing", sides.ours)
        .timeBeside(beside, sides.theirs);
  }

  private List<Row> matching() {
    Measurement tree = perProbe("tree", 200, 2);
    return List.of(
        Row.of("matching/ifs", "matching, 200 rules", PER_NODE, tree)
            .timeBeside("a chain of `if`", perProbe("ifs", 200, 2)),
        Row.of("matching/lambdas", "matching, 200 rules", PER_NODE, tree)
            .speedUpOver("lambdas", perProbe("lambdas", 200, 2)),
        Row.of("matching/2000", "matching, 2,000 rules", PER_NODE, perProbe("tree", 2000, 4))
            .speedUpOver("lambdas", perProbe("lambdas", 2000, 20)),
        Row.of(
                "plus/matching",
                "matching, 20 sets joined by `plus`",
                PER_NODE,
                perProbe("joined", 200, 2))
            .timeBeside("one set", tree),
        Row.of(
                "plus/rewrite",
                "rewriting, 20 sets joined by `plus`",
                PER_NODE,
                joined("twentySets"))
            .timeBeside("one set", joined("oneSet")));
  }

  private Measurement perProbe(String method, int rules, int warmUpSeconds) {
    return timings
        .of(MatchBenchmark.class, method, Map.of("rules", rules), Duration.ofSeconds(warmUpSeconds))
        .per(MatchBenchmark.PROBES);
  }

  private Measurement joined(String method) {
    return timings
        .of(JoinBenchmark.class, method, Map.of(), Duration.ofSeconds(4))
        .per(JoinBenchmark.BATCH_NODES);
  }

  private static Row besideHep(int nodes) {
    Sides sides = Sides.of(HepBenchmark.class, nodes);
    return Row.of("calcite/" + nodes, "trees of " + count(nodes), PER_NODE, sides.ours)
        .speedUpOver("`HepPlanner`", sides.theirs);
  }

  private List<Row> symbolic() {
    Sides threads = Sides.of(TwoThreads.class, exprFile);
    Measurement oneThread = perOperation(threads.theirs);
    Measurement simplify =
        timings.of(
            SymbolicBenchmark.class, "simplify", Map.of("file", exprFile), Duration.ofSeconds(12));
    return List.of(
        Row.of("symbolic/symbolic", "`symbolic()`", PER_OPERATION, oneThread),
        Row.of("symbolic/simplify", "`Symbolic.simplify`", PER_OPERATION, perOperation(simplify)),
        Row.of(
                "symbolic/threads",
                "`symbolic()`, two threads",
                PER_OPERATION,
                perOperation(threads.ours))
            .speedUpOver("one thread", oneThread));
  }

  private Measurement perOperation(Measurement nanos) {
    return round -> nanos.in(round) / 1000 / SymbolicBenchmark.operations(exprFile);
  }

  private static List<Row> memory() {
    List<Row> rows = new ArrayList<>();
    rows.add(
        Row.of(
            "memory/miss",
            "allocated by a failed match",
            "bytes",
            round -> Allocation.perFailedMatch()));
    for (int nodes : SIZES) {
      String work = "allocated by the engine, " + count(nodes);
      rows.add(Row.of("memory/" + nodes, work, "bytes a node", round -> Allocation.perNode(nodes)));
    }
    return rows;
  }

  private static List<Row> cold() {
    return List.of(
        Row.of("cold/rules", "cold start, 12 rules", "ms", coldStart("regraft"))
            .timeBeside("hand-written", coldStart("hand")),
        Row.of("cold/symbolic", "cold start, `symbolic()`", "ms", coldStart("symbolic")));
  }

  private static Measurement coldStart(String work) {
    return round -> ColdStart.median(work) / 1e6;
  }

  private static String count(int nodes) {
    return String.format(Locale.ROOT, "%,d nodes", nodes);
  }
}
