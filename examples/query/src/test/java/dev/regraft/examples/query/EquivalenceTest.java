package dev.regraft.examples.query;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.joining;

import dev.regraft.examples.query.ir.NodeIr;
import dev.regraft.examples.query.ir.Plan;
import dev.regraft.examples.query.ir.Printer;
import dev.regraft.examples.query.ir.QueryException;
import dev.regraft.examples.query.ir.Schema;
import dev.regraft.examples.query.machine.Mode;
import dev.regraft.examples.query.machine.Program;
import dev.regraft.examples.query.machine.Table;
import dev.regraft.examples.query.rules.Optimizer;
import dev.regraft.examples.query.syntax.Parser;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Random pipelines on random tables. {@code -Dseeds=N} makes the run longer. */
final class EquivalenceTest {
  private static final int SEEDS = Integer.getInteger("seeds", 24);
  private static final Map<String, Schema> SCHEMAS = Map.of("t", RandomQueries.SCHEMA);

  /** Around the edges of a bitmap's word and of a batch. */
  private static final int[] SIZES = {0, 1, 20, 63, 64, 65, 130, 1030};

  @Test
  void everyModeAgreesWithH2BeforeAndAfterOptimising() throws SQLException {
    Set<String> fired = new HashSet<>();
    for (int seed = 0; seed < SEEDS; seed++) {
      RandomQueries random = new RandomQueries(seed, false);
      List<List<Object>> rows = random.rows(SIZES[seed % SIZES.length]);
      Map<String, Table> tables = Map.of("t", Table.of(RandomQueries.SCHEMA, rows));
      try (Connection h2 = DriverManager.getConnection("jdbc:h2:mem:")) {
        load(h2, rows);
        for (int i = 0; i < (rows.size() > 1000 ? 15 : 60); i++) {
          RandomQueries.Both query = random.query();
          List<List<Object>> expected = select(h2, query.sql());
          Plan plan = Parser.parse(query.pipeline(), SCHEMAS);
          Plan optimized = Optimizer.optimize(plan, firing -> fired.add(firing.rule().name()));
          for (Mode mode : Mode.values()) {
            for (Plan each : List.of(plan, optimized)) {
              assertWithMessage("%s\n%s\n%s", mode, Printer.print(each), query.sql())
                  .that(withoutNegativeZeros(new Program(each, mode).run(tables).rows()))
                  .isEqualTo(expected);
            }
          }
        }
      }
    }
    assertWithMessage("the rules that these queries reach").that(fired).hasSize(22);
  }

  @Test
  void allModesFailAlikeAndOptimisingAddsNoFailure() {
    int failures = 0;
    for (int seed = 0; seed < SEEDS * 100; seed++) {
      RandomQueries random = new RandomQueries(seed, true);
      Map<String, Table> tables = Map.of("t", Table.of(RandomQueries.SCHEMA, random.rows(6)));
      String text = random.query().pipeline();
      Plan plan = Parser.parse(text, SCHEMAS);
      Object expected = outcome(plan, Mode.TREE_WALKER, tables);
      assertWithMessage(text).that(outcome(plan, Mode.FASTEST, tables)).isEqualTo(expected);
      if (expected instanceof List) {
        Plan optimized = Optimizer.optimize(plan, firing -> {});
        assertWithMessage(text).that(outcome(optimized, Mode.FASTEST, tables)).isEqualTo(expected);
      } else {
        failures++;
      }
    }
    assertThat(failures).isGreaterThan(SEEDS);
  }

  @Test
  void printedPlanParsesToTheSamePlan() {
    for (int seed = 0; seed < SEEDS * 20; seed++) {
      Plan plan = Parser.parse(new RandomQueries(seed, true).query().pipeline(), SCHEMAS);
      String printed = Printer.print(plan);
      assertWithMessage(printed)
          .that(NodeIr.INSTANCE.equal(Parser.parse(printed, SCHEMAS), plan))
          .isTrue();
    }
  }

  private static Object outcome(Plan plan, Mode mode, Map<String, Table> tables) {
    try {
      return new Program(plan, mode).run(tables).rows();
    } catch (QueryException e) {
      return e.getMessage().replaceFirst(".*: ", ""); // Of several, modes may meet another first.
    }
  }

  private static void load(Connection h2, List<List<Object>> rows) throws SQLException {
    Schema schema = RandomQueries.SCHEMA;
    String columns =
        schema.names().stream()
            .map(c -> c + " " + RandomQueries.sqlType(schema.typeOf(c)))
            .collect(joining(", "));
    try (Statement create = h2.createStatement()) {
      create.execute("create table t (n int, " + columns + ")");
    }
    try (PreparedStatement insert =
        h2.prepareStatement(
            "insert into t values (?" + ", ?".repeat(schema.names().size()) + ")")) {
      for (int n = 0; n < rows.size(); n++) {
        insert.setInt(1, n);
        for (int i = 0; i < rows.get(n).size(); i++) {
          insert.setObject(i + 2, rows.get(n).get(i));
        }
        insert.execute();
      }
    }
  }

  private static List<List<Object>> select(Connection h2, String sql) throws SQLException {
    List<List<Object>> rows = new ArrayList<>();
    try (Statement statement = h2.createStatement();
        ResultSet result = statement.executeQuery(sql)) {
      while (result.next()) {
        List<Object> row = new ArrayList<>();
        for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
          Object value = result.getObject(i);
          row.add(value instanceof java.sql.Date date ? date.toLocalDate() : value);
        }
        rows.add(row);
      }
    }
    return rows;
  }

  /** H2 has only one zero. */
  private static List<List<Object>> withoutNegativeZeros(List<List<Object>> rows) {
    return rows.stream()
        .map(row -> row.stream().map(v -> v instanceof Double d ? (Object) (d + 0.0) : v).toList())
        .toList();
  }
}
