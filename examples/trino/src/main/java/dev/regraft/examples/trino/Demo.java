package dev.regraft.examples.trino;

/** Prints a query after the rules. */
public final class Demo {
  private Demo() {}

  /** Takes no arguments. */
  public static void main(String[] args) {
    System.out.print(
        Simplify.sql(
            """
            SELECT sum(total) OVER (PARTITION BY CASE WHEN NOT note IS NULL THEN region END)
            FROM orders JOIN rates ON true AND day BETWEEN since AND until
            WHERE NOT false
            """));
  }
}
