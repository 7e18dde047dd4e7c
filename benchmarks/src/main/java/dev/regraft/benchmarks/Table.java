package dev.regraft.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.regraft.benchmarks.Row.Target;
import dev.regraft.benchmarks.query.QueryBenchmark;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;

/**
 * Runs the comparisons and prints them as a Markdown table.
 *
 * <p>Arguments: {@code --expr=FILE} for the simplifier's input, {@code --forks=N}, and the names of
 * the groups to run, which are all by default.
 */
public final class Table {
  private static final List<Integer> SIZES = List.of(30, 1000, 100_000, 1_000_000);

  private final Timings timings;
  private final String exprFile;

  private Table(Timings timings, String exprFile) {
    this.timings = timings;
    this.exprFile = exprFile;
  }

  public static void main(String[] args) {
    Table table =
        new Table(
            new Timings(Integer.parseInt(option(args, "--forks=", "3"))),
            option(args, "--expr=", ""));
    Map<String, List<Row>> groups = table.groups();
    List<String> wanted =
        Stream.of(args)
            .filter(arg -> !arg.startsWith("--expr=") && !arg.startsWith("--forks="))
            .toList();
    if (!groups.keySet().containsAll(wanted)) {
      System.err.println("arguments: [--expr=FILE] [--forks=N] and any of " + groups.keySet());
      System.exit(2);
    }
    System.out.println(
        "| work | against | measured | ratio | target |\n| --- | --- | --- | --- | --- |");
    for (String group : wanted.isEmpty() ? groups.keySet() : wanted) {
      requireNonNull(groups.get(group)).forEach(row -> System.out.println(row.measure()));
    }
  }

  private static String option(String[] args, String prefix, String otherwise) {
    return Stream.of(args)
        .filter(arg -> arg.startsWith(prefix))
        .map(arg -> arg.substring(prefix.length()))
        .findFirst()
        .orElse(otherwise);
  }

  private Map<String, List<Row>> groups() {
    Map<String, List<Row>> groups = new LinkedHashMap<>();
    groups.put("rewrite", rewrite());
    groups.put("irs", SIZES.stream().map(nodes -> againstHand("dag", nodes, 3)).toList());
    groups.put("modes", modes());
    groups.put("matching", matching());
    groups.put("calcite", List.of(againstHep(30, 50), againstHep(1000, 300)));
    groups.put("symbolic", symbolic());
    groups.put("query", QueryBenchmark.rows(timings));
    groups.put("memory", memory());
    groups.put("cold", cold());
    return groups;
  }

  private List<Row> rewrite() {
    List<Row> rows =
        new ArrayList<>(SIZES.stream().map(nodes -> againstHand("dag", nodes, 1)).toList());
    rows.add(againstHand("chain", 100_000, 1));
    rows.add(againstHand("idle", 100_000, 1));
    rows.add(
        new Row(
            "growth: 1,000,000 nodes",
            "100,000 nodes",
            "ns a node",
            perNode("graphRewrite", "dag", 1_000_000, 1),
            perNode("graphRewrite", "dag", 100_000, 1),
            Target.atMost(2.5)));
    return rows;
  }

  private Row againstHand(String shape, int nodes, int irs) {
    String graph =
        shape.equals("chain") ? "a chain of " : shape.equals("idle") ? "nothing fires, " : "";
    return new Row(
        "`graphRewrite`, " + graph + count(nodes) + (irs > 1 ? ", three IRs" : ""),
        "hand-written",
        "ns a node",
        perNode("graphRewrite", shape, nodes, irs),
        perNode("handWritten", shape, nodes, 1),
        Target.atMost(nodes < 100_000 ? 1.1 : 1.0));
  }

  private List<Row> modes() {
    List<Row> rows = new ArrayList<>();
    for (int nodes : List.of(1000, 100_000)) {
      for (String mode : List.of("bottomUp", "bothPasses")) {
        rows.add(
            new Row(
                (mode.equals("bottomUp") ? "bottom up, " : "both passes, ") + count(nodes),
                "`graphRewrite`",
                "ns a node",
                perNode(mode, "dag", nodes, 1),
                perNode("graphRewrite", "dag", nodes, 1),
                Target.atMost(1.5)));
      }
    }
    return rows;
  }

  private DoubleSupplier perNode(String method, String shape, int nodes, int irs) {
    return () ->
        timings.of(RewriteBenchmark.class, method, "graph", shape + ":" + nodes, "irs", irs)
            / RewriteBenchmark.batchNodes(nodes);
  }

  private List<Row> matching() {
    String unit = "ns a node";
    return List.of(
        new Row(
            "matching, 200 rules",
            "a chain of `if`",
            unit,
            perProbe("tree", 200),
            perProbe("ifs", 200),
            Target.atMost(1.0)),
        new Row(
            "matching, 200 rules",
            "lambdas",
            unit,
            perProbe("tree", 200),
            perProbe("lambdas", 200),
            Target.faster(8)),
        new Row(
            "matching, 2,000 rules",
            "lambdas",
            unit,
            perProbe("tree", 2000),
            perProbe("lambdas", 2000),
            Target.faster(40)),
        new Row(
            "matching, 20 sets joined by `plus`",
            "one set",
            unit,
            perProbe("joined", 200),
            perProbe("tree", 200),
            Target.atMost(1.5)),
        new Row(
            "`graphRewrite`, 20 sets joined by `plus`",
            "one set",
            unit,
            () -> timings.of(JoinBenchmark.class, "twentySets") / 30_000,
            () -> timings.of(JoinBenchmark.class, "oneSet") / 30_000,
            Target.atMost(1.5)));
  }

  private DoubleSupplier perProbe(String method, int rules) {
    return () -> timings.of(MatchBenchmark.class, method, "rules", rules) / MatchBenchmark.PROBES;
  }

  private Row againstHep(int nodes, double target) {
    return new Row(
        "`graphRewrite`, trees of " + count(nodes),
        "`HepPlanner`",
        "ns a node",
        perNode("graphRewrite", "tree", nodes, 1),
        () ->
            timings.of(HepBenchmark.class, "hepPlanner", "graph", "tree:" + nodes)
                / HepBenchmark.BATCH_NODES,
        Target.faster(target));
  }

  private List<Row> symbolic() {
    String unit = "µs an operation";
    return List.of(
        Row.alone("`symbolic()`", unit, perOperation("symbolic", 1), Target.below(1, unit)),
        Row.alone("`Symbolic.simplify`", unit, perOperation("simplify", 1), Target.below(1, unit)),
        new Row(
            "`symbolic()`, two threads",
            "one thread",
            unit,
            perOperation("symbolic", 2),
            perOperation("symbolic", 1),
            Target.faster(1.7)));
  }

  private DoubleSupplier perOperation(String method, int threads) {
    return () ->
        timings.of(SymbolicBenchmark.class, method, "file", exprFile, "threads", threads)
            / threads
            / SymbolicBenchmark.operations(exprFile)
            / 1000;
  }

  private static List<Row> memory() {
    List<Row> rows = new ArrayList<>();
    rows.add(
        Row.alone(
            "allocated by a failed match",
            "bytes",
            Allocation::perFailedMatch,
            Target.below(0, "bytes")));
    for (int nodes : SIZES) {
      rows.add(
          Row.alone(
              "allocated by the engine, " + count(nodes),
              "bytes a node",
              () -> Allocation.perNode(nodes),
              Target.below(80, "bytes")));
    }
    return rows;
  }

  private static List<Row> cold() {
    return List.of(
        new Row(
            "cold start to the first result, 12 rules",
            "hand-written",
            "ms",
            () -> ColdStart.median("regraft") / 1e6,
            () -> ColdStart.median("hand") / 1e6,
            Target.none()),
        Row.alone(
            "cold start to the first result, `symbolic()`",
            "ms",
            () -> ColdStart.median("symbolic") / 1e6,
            Target.none()));
  }

  private static String count(int nodes) {
    return String.format(Locale.ROOT, "%,d nodes", nodes);
  }
}
