package dev.regraft.examples.query;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.examples.query.ir.QueryException;
import dev.regraft.examples.query.ir.Schema;
import dev.regraft.examples.query.ir.Type;
import dev.regraft.examples.query.machine.Mode;
import dev.regraft.examples.query.machine.Program;
import dev.regraft.examples.query.machine.Table;
import dev.regraft.examples.query.syntax.Parser;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class QueryTest {
  private static final Schema SCHEMA = Schema.EMPTY.with("i", Type.INT).with("p", Type.BOOL);
  private static final Map<String, Table> TABLES =
      Map.of(
          "t",
          Table.of(
              SCHEMA, List.of(List.of(0L, true), List.of(2L, true), Arrays.asList(null, null))));

  @Test
  void divisionByZeroKeepsItsPlaceThroughTheRules() {
    Query query = compile("t | select i\n| filter (1 + 1) / i > 0");
    assertThat(assertThrows(QueryException.class, () -> query.run(TABLES)))
        .hasMessageThat()
        .isEqualTo("line 2, column 18: division by zero");
  }

  @Test
  void caseAndEarlierFiltersGuardADivision() {
    assertThat(column("t | withColumn i = case when i <> 0 then 6 / i end"))
        .containsExactly(null, 3L, null)
        .inOrder();
    assertThat(column("t | filter i <> 0 | filter 6 / i = 3")).containsExactly(2L);
    assertThat(column("t | filter i is null | withColumn i = i / 0"))
        .containsExactly((Object) null);
  }

  @Test
  void floatsAreOrderedAsInSql() {
    Map<String, Schema> schemas = Map.of("t", SCHEMA);
    String text =
        "t | withColumn x = 1e308 * 10 | filter -0.0 = 0.0 and x - x > x and x - x = x - x";
    for (Mode mode : Mode.values()) {
      assertThat(new Program(Parser.parse(text, schemas), mode).run(TABLES).rowCount())
          .isEqualTo(3);
    }
  }

  @Test
  void onlyPurelyBooleanProgramsRunOnBitmaps() {
    assertThat(compile("t | filter p or (not p and p is null)").explain())
        .contains("bitmaps, stack depth 3");
    assertThat(compile("t | filter p or i is null").explain()).contains("batches, stack depth 2");
  }

  @Test
  void theLargestQueriesCompileAndRun() {
    assertThat(column("t | withColumn i = i" + " + i".repeat(2_490))).contains(4_982L);
    assertThat(column("t | withColumn i = case when p then i" + " + i".repeat(2_490) + " end"))
        .contains(4_982L);
    assertThat(
            column(
                "t | withColumn i = case"
                    + " when null then i when not p then i".repeat(550)
                    + " else 7 end"))
        .contains(7L);
    assertThat(column("t | withColumn i = " + "abs(".repeat(100) + "i" + ")".repeat(100)))
        .contains(2L);
    assertThat(column("t | filter '" + "a''".repeat(100_000) + "' > ''")).hasSize(3);
    assertThat(column("t" + " | filter p".repeat(1_660))).hasSize(2);
    assertThat(column("t" + " | withColumn i = i".repeat(500) + " | filter p".repeat(830)))
        .hasSize(2);
    assertThat(
            column(
                "t"
                    + " | withColumn i = i".repeat(500)
                    + " | filter i > 0"
                    + " and p".repeat(1_240)))
        .hasSize(1);
  }

  @Test
  void oneQueryServesSeveralThreads() throws Exception {
    Query query =
        new Query(
            "t | filter p or not q | withColumn u = case when r then i * j else length(s) end + x",
            Map.of("t", RandomQueries.SCHEMA));
    List<Callable<Boolean>> tasks = new ArrayList<>();
    for (int seed = 0; seed < 4; seed++) {
      Map<String, Table> tables =
          Map.of(
              "t",
              Table.of(RandomQueries.SCHEMA, new RandomQueries(seed, false).rows(3_000 + seed)));
      Object alone = query.run(tables).rows();
      tasks.add(() -> IntStream.range(0, 50).allMatch(i -> query.run(tables).rows().equals(alone)));
    }
    ExecutorService pool = Executors.newFixedThreadPool(tasks.size());
    try {
      for (Future<Boolean> agreed : pool.invokeAll(tasks)) {
        assertThat(agreed.get()).isTrue();
      }
    } finally {
      pool.shutdown();
    }
  }

  @Test
  void tablesMustFitTheirSchemas() {
    Map<String, Table> other = Map.of("t", Table.of(SCHEMA.with("p", Type.TEXT), List.of()));
    assertRefused(() -> compile("t").run(other), "[i int, p bool], but got [i int, p text]");
    assertRefused(() -> compile("t").run(Map.of()), "but got none");
    assertRefused(() -> Table.of(SCHEMA, List.of(List.of(1L))), "row 0 does not fit");
    assertRefused(() -> Table.of(SCHEMA, List.of(List.of(1, true))), "i must be a java.lang.Long");
  }

  @Test
  void theReadmeShowsWhatTheDemoPrints() throws IOException {
    PrintStream console = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      QueryDemo.main(new String[0]);
    } finally {
      System.setOut(console);
    }
    assertThat(Files.readString(Path.of("README.md")))
        .contains("```text\n" + printed.toString(UTF_8) + "```");
  }

  private static Query compile(String text) {
    return new Query(text, Map.of("t", SCHEMA));
  }

  private static List<Object> column(String text) {
    Query query = compile(text);
    assertThat(query.explain()).contains("Bytecode:");
    return query.run(TABLES).rows().stream().map(row -> row.get(0)).toList();
  }

  private static void assertRefused(Runnable action, String message) {
    assertThat(assertThrows(IllegalArgumentException.class, action::run))
        .hasMessageThat()
        .contains(message);
  }
}
