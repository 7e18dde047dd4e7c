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

  private final Timings timings = new Timings();
  private final String exprFile;

  Rows(String exprFile) {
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
            eachSize("factory", "with factories", nodes -> new Pass("factory", "dag", nodes)),
            eachSize("irs", "three IRs loaded", nodes -> new Pass("plain", "dag", nodes, true)),
            List.of(mode("bottom-up"), mode("both-pass")),
            matching(),
            List.of(besideHep(30), besideHep(1000)),
            symbolic(),
            QueryBenchmark.rows(timings),
            memory(),
            cold())
        .flatMap(List::stream)
        .toList();
  }

  private List<Row> eachSize(String group, String work, IntFunction<Pass> pass) {
    return SIZES.stream()
        .map(nodes -> besideHand(group + "/" + nodes, work, pass.apply(nodes)))
        .toList();
  }

  private Row besideHand(String name, String work, Pass pass) {
    return Row.of(name, work + ", " + count(pass.nodes), PER_NODE, perNode("byRules", pass))
        .timeBeside("hand-written", perNode("byHand", pass));
  }

  private Row mode(String mode) {
    Measurement cost = perNode("byRules", new Pass(mode, "dag", 1000));
    return Row.of("modes/" + mode, mode + ", " + count(1000), PER_NODE, cost)
        .timeBeside("top-down", perNode("byRules", new Pass("plain", "dag", 1000)));
  }

  private Measurement perNode(String method, Pass pass) {
    Map<String, ?> parameters =
        Map.of(
            "workload",
            pass.workload,
            "shape",
            pass.shape,
            "nodes",
            pass.nodes,
            "otherIrs",
            pass.otherIrs);
    return timings
        .of(RewriteBenchmark.class, method, parameters)
        .per(RewriteBenchmark.batchNodes(pass.nodes));
  }

  private List<Row> matching() {
    Measurement tree = perProbe("tree", 200, 1);
    return List.of(
        Row.of("matching/ifs", "matching, 200 rules", PER_NODE, tree)
            .timeBeside("a chain of `if`", perProbe("ifs", 200, 1)),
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
        .of(JoinBenchmark.class, method, Map.of(), Duration.ofSeconds(2))
        .per(JoinBenchmark.BATCH_NODES);
  }

  private Row besideHep(int nodes) {
    Measurement cost = perNode("byRules", new Pass("plain", "tree", nodes));
    return Row.of("calcite/" + nodes, "trees of " + count(nodes), PER_NODE, cost)
        .speedUpOver(
            "`HepPlanner`",
            timings
                .of(HepBenchmark.class, "hepPlanner", Map.of("nodes", nodes), Duration.ofSeconds(4))
                .per(HepBenchmark.BATCH_NODES));
  }

  private List<Row> symbolic() {
    Map<Integer, double[]> turns = new HashMap<>();
    IntFunction<double[]> oneAndTwo =
        round ->
            turns.computeIfAbsent(
                round, unseen -> Fork.run(Timings.JVM_OPTIONS, TwoThreads.class, exprFile));
    return List.of(
        Row.of("symbolic/symbolic", "`symbolic()`", PER_OPERATION, simplifier("symbolic")),
        Row.of("symbolic/simplify", "`Symbolic.simplify`", PER_OPERATION, simplifier("simplify")),
        Row.of(
                "symbolic/threads",
                "`symbolic()`, two threads",
                PER_OPERATION,
                perOperation(round -> oneAndTwo.apply(round)[1]))
            .speedUpOver("one thread", perOperation(round -> oneAndTwo.apply(round)[0])));
  }

  private Measurement simplifier(String method) {
    return perOperation(
        timings.of(
            SymbolicBenchmark.class, method, Map.of("file", exprFile), Duration.ofSeconds(8)));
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
