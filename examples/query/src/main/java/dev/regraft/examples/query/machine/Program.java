package dev.regraft.examples.query.machine;

import static java.util.stream.Collectors.joining;

import dev.regraft.examples.query.ir.Expr;
import dev.regraft.examples.query.ir.Plan;
import dev.regraft.examples.query.ir.Plan.Filter;
import dev.regraft.examples.query.ir.Plan.Scan;
import dev.regraft.examples.query.ir.Plan.Select;
import dev.regraft.examples.query.ir.Plan.WithColumn;
import dev.regraft.examples.query.ir.Printer;
import dev.regraft.examples.query.ir.Schema;
import dev.regraft.examples.query.machine.Column.Bits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A plan with its expressions compiled. It is immutable, so threads can share it. */
public final class Program {
  private record Compiled(Plan step, Bytecode bytecode) {}

  private final Scan scan;
  private final List<UnaryOperator<Table>> steps = new ArrayList<>();
  private final List<Compiled> listing = new ArrayList<>();

  public Program(Plan plan, Mode mode) {
    List<Plan> all = plan.steps();
    scan = (Scan) all.get(0);
    Schema schema = scan.schema();
    for (Plan step : all) {
      if (step instanceof Filter filter) {
        steps.add(filter(compile(step, filter.predicate(), schema, mode)));
      } else if (step instanceof Select select) {
        int[] sources = select.columns().stream().mapToInt(schema::indexOf).toArray();
        schema = schema.select(select.columns());
        steps.add(select(sources, schema));
      } else if (step instanceof WithColumn with) {
        Bytecode value = compile(step, with.value(), schema, mode);
        schema = schema.with(with.name(), value.type());
        steps.add(withColumn(schema.indexOf(with.name()), value, schema));
      }
    }
  }

  private Bytecode compile(Plan step, Expr expr, Schema input, Mode mode) {
    Bytecode bytecode = Bytecode.compile(expr, input, mode);
    listing.add(new Compiled(step, bytecode));
    return bytecode;
  }

  private static UnaryOperator<Table> filter(Bytecode predicate) {
    return table -> table.gather(((Bits) predicate.run(table)).trueRows(table.rowCount()));
  }

  private static UnaryOperator<Table> select(int[] sources, Schema output) {
    return table ->
        new Table(output, IntStream.of(sources).mapToObj(table::column).toList(), table.rowCount());
  }

  private static UnaryOperator<Table> withColumn(int index, Bytecode value, Schema output) {
    return table -> {
      Column[] columns = new Column[output.names().size()];
      Arrays.setAll(columns, i -> i == index ? value.run(table) : table.column(i));
      return new Table(output, List.of(columns), table.rowCount());
    };
  }

  /**
   * Runs the plan on its table, which must have the schema that it was checked against.
   *
   * @throws dev.regraft.examples.query.ir.QueryException on a division by zero
   */
  public Table run(Map<String, Table> tables) {
    Table table = tables.get(scan.table());
    if (table == null || !table.schema().equals(scan.schema())) {
      throw new IllegalArgumentException(
          "the query needs a table %s with %s, but got %s"
              .formatted(scan.table(), scan.schema(), table == null ? "none" : table.schema()));
    }
    for (UnaryOperator<Table> step : steps) {
      table = step.apply(table);
    }
    return table;
  }

  /** Returns the bytecode of each step that has an expression. */
  @Override
  public String toString() {
    return listing.stream()
        .map(entry -> Printer.step(entry.step()) + "\n" + entry.bytecode().toString().indent(4))
        .collect(joining());
  }
}
