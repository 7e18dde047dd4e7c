package dev.regraft.benchmarks.query;

import dev.regraft.benchmarks.Measurement;
import dev.regraft.benchmarks.Row;
import dev.regraft.benchmarks.Timings;
import dev.regraft.examples.query.ir.Schema;
import dev.regraft.examples.query.ir.Type;
import dev.regraft.examples.query.machine.Mode;
import dev.regraft.examples.query.machine.Program;
import dev.regraft.examples.query.machine.Table;
import dev.regraft.examples.query.syntax.Parser;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Computes one column on a table of random values, of which a tenth are null. */
@State(Scope.Thread)
public class QueryBenchmark {
  private static final int ROWS = 65_536;

  private static final Map<String, String> EXPRESSIONS =
      Map.of(
          "mixed", "price * qty > 100.0 and region = 'north' or qty between 3 and 5 and not paid",
          "boolean", "paid or (trial and not flagged)");

  private static final List<String> REGIONS = List.of("north", "south", "east", "west");

  private static final Schema SCHEMA =
      Schema.EMPTY
          .with("price", Type.FLOAT)
          .with("qty", Type.INT)
          .with("region", Type.TEXT)
          .with("paid", Type.BOOL)
          .with("trial", Type.BOOL)
          .with("flagged", Type.BOOL);

  @Param({"mixed", "boolean"})
  public String expression = "mixed";

  @Param public Mode mode = Mode.FASTEST;

  private final Map<String, Table> tables = Map.of("t", randomTable());
  private Program program = compile(mode);

  /** Returns the lines of the table. */
  public static List<Row> rows(Timings timings) {
    String unit = "µs for 65,536 rows";
    return List.of(
        Row.of(
                "query/mixed",
                "query bytecode on batches, a mixed predicate",
                unit,
                micros(timings, "mixed", Mode.STACK_MACHINE))
            .speedUpOver(
                "the tree-walker, a row at a time", micros(timings, "mixed", Mode.TREE_WALKER)),
        Row.of(
                "query/boolean",
                "query bytecode on bitmaps, a boolean predicate",
                unit,
                micros(timings, "boolean", Mode.FASTEST))
            .speedUpOver(
                "the same bytecode on batches", micros(timings, "boolean", Mode.STACK_MACHINE)));
  }

  private static Measurement micros(Timings timings, String expression, Mode mode) {
    return timings
        .of(QueryBenchmark.class, "evaluate", Map.of("expression", expression, "mode", mode))
        .per(1000);
  }

  @Setup(Level.Trial)
  public void check() {
    program = compile(mode);
    if (!evaluate().rows().equals(compile(Mode.TREE_WALKER).run(tables).rows())) {
      throw new AssertionError(mode + " differs from the tree-walker on\n" + program);
    }
  }

  @Benchmark
  public Table evaluate() {
    return program.run(tables);
  }

  final Program compile(Mode how) {
    String query = "t | withColumn result = " + EXPRESSIONS.get(expression) + " | select result";
    return new Program(Parser.parse(query, Map.of("t", SCHEMA)), how);
  }

  private static Table randomTable() {
    Random random = new Random(0);
    List<List<@Nullable Object>> rows = new ArrayList<>();
    while (rows.size() < ROWS) {
      List<@Nullable Object> row = new ArrayList<>();
      row.add(random.nextDouble(50));
      row.add(random.nextLong(10));
      row.add(REGIONS.get(random.nextInt(REGIONS.size())));
      row.addAll(List.of(random.nextBoolean(), random.nextBoolean(), random.nextBoolean()));
      row.replaceAll(value -> random.nextInt(10) == 0 ? null : value);
      rows.add(row);
    }
    return Table.of(SCHEMA, rows);
  }
}
