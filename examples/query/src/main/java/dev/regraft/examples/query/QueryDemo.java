package dev.regraft.examples.query;

import dev.regraft.examples.query.ir.Schema;
import dev.regraft.examples.query.ir.Type;
import dev.regraft.examples.query.machine.Table;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Explains and runs a query on a small table: the one in the property {@code query}, if set. */
public final class QueryDemo {
  private static final String EXAMPLE =
      """
      orders
      | withColumn total = price * qty
      | select id, total, paid, gift
      | filter total > 2 * 10 and paid and not gift
      | select id, total
      | withColumn size = case when total < 50.0 then 'small' else 'large' end
      """;

  private static final Schema SCHEMA =
      Schema.EMPTY
          .with("id", Type.INT)
          .with("item", Type.TEXT)
          .with("price", Type.FLOAT)
          .with("qty", Type.INT)
          .with("placed", Type.DATE)
          .with("paid", Type.BOOL)
          .with("gift", Type.BOOL);

  private static final Table ORDERS =
      Table.of(
          SCHEMA,
          List.of(
              Arrays.asList(1L, "tea", 4.5, 6L, LocalDate.of(2024, 1, 5), true, false),
              Arrays.asList(2L, "pot", 32.0, 2L, LocalDate.of(2024, 2, 29), true, false),
              Arrays.asList(3L, "cup", 8.0, null, LocalDate.of(2024, 3, 1), true, false),
              Arrays.asList(4L, "tray", 25.0, 1L, null, null, false),
              Arrays.asList(5L, "tin", 12.0, 3L, LocalDate.of(2025, 1, 9), true, true)));

  private QueryDemo() {}

  public static void main(String[] args) {
    Query query = new Query(System.getProperty("query", EXAMPLE), Map.of("orders", SCHEMA));
    System.out.print(query.explain());
    System.out.print("Result:\n" + query.run(Map.of("orders", ORDERS)).toString().indent(2));
  }
}
