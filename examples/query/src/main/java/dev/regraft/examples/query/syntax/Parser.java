package dev.regraft.examples.query.syntax;

import dev.regraft.examples.query.ir.Expr;
import dev.regraft.examples.query.ir.Plan;
import dev.regraft.examples.query.ir.Plan.Filter;
import dev.regraft.examples.query.ir.Plan.Scan;
import dev.regraft.examples.query.ir.Plan.Select;
import dev.regraft.examples.query.ir.Plan.WithColumn;
import dev.regraft.examples.query.ir.Schema;
import dev.regraft.examples.query.syntax.Token.Kind;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Reads a pipeline. Each step is checked against the columns that the steps before it leave. */
public final class Parser {
  private final Tokens tokens;
  private Plan plan;
  private Schema schema;

  private Parser(Tokens tokens, Scan scan) {
    this.tokens = tokens;
    this.plan = scan;
    this.schema = scan.schema();
  }

  /**
   * Returns the typed plan of a query over one of these tables.
   *
   * @throws QueryException at the first mistake
   */
  public static Plan parse(String text, Map<String, Schema> tables) {
    Tokens tokens = new Tokens(text);
    Token table = tokens.name("a table");
    Schema schema = tables.get(table.text());
    if (schema == null) {
      throw table.error("no table " + table.text() + " in " + new TreeSet<>(tables.keySet()));
    }
    Parser parser = new Parser(tokens, new Scan(table.text(), schema));
    while (tokens.peek().kind() != Kind.END) {
      tokens.expect("|");
      parser.step();
    }
    return parser.plan;
  }

  private void step() {
    if (tokens.skip("filter")) {
      plan = new Filter(plan, new ExprParser(tokens, schema).condition());
    } else if (tokens.skip("select")) {
      List<String> columns = columns();
      plan = new Select(plan, columns);
      schema = schema.select(columns);
    } else if (tokens.skip("withColumn")) {
      String name = Checker.newName(tokens.name("a name"));
      tokens.expect("=");
      Expr value = new ExprParser(tokens, schema).expression();
      plan = new WithColumn(plan, name, value);
      schema = schema.with(name, value.type());
    } else {
      throw tokens.peek().expected("filter, select or withColumn");
    }
  }

  private List<String> columns() {
    Set<String> columns = new LinkedHashSet<>();
    do {
      Token name = tokens.name("a column");
      if (!columns.add(Checker.column(name, schema).name())) {
        throw name.error(name.text() + " is selected twice");
      }
    } while (tokens.skip(","));
    return List.copyOf(columns);
  }
}
