package dev.regraft.examples.query;

import dev.regraft.examples.query.ir.Plan;
import dev.regraft.examples.query.ir.Printer;
import dev.regraft.examples.query.ir.Schema;
import dev.regraft.examples.query.machine.Mode;
import dev.regraft.examples.query.machine.Program;
import dev.regraft.examples.query.machine.Table;
import dev.regraft.examples.query.rules.Optimizer;
import dev.regraft.examples.query.syntax.Parser;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;

/** A query, compiled once to be run any number of times, from any number of threads. */
public final class Query {
  private final Plan checked;
  private final Map<String, Integer> firings = new LinkedHashMap<>();
  private final Plan optimized;
  private final Program program;

  /**
   * Compiles a query over one of these tables.
   *
   * @throws dev.regraft.examples.query.ir.QueryException at its first mistake
   */
  public Query(String text, Map<String, Schema> tables) {
    checked = Parser.parse(text, tables);
    optimized =
        Optimizer.optimize(checked, firing -> firings.merge(firing.rule().name(), 1, Integer::sum));
    program = new Program(optimized, Mode.FASTEST);
  }

  public Table run(Map<String, Table> tables) {
    return program.run(tables);
  }

  /** Returns the plan before and after, the rules that fired and how often, and the bytecode. */
  public String explain() {
    StringJoiner rules = new StringJoiner("\n").setEmptyValue("none");
    firings.forEach((rule, count) -> rules.add(count + " x " + rule));
    return section("Plan", Printer.print(checked))
        + section("Rules", rules.toString())
        + section("Optimised plan", Printer.print(optimized))
        + section("Bytecode", program.toString());
  }

  private static String section(String title, String body) {
    return title + ":\n" + body.indent(2);
  }
}
