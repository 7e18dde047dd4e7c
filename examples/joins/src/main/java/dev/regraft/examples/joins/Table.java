package dev.regraft.examples.joins;

/**
 * A table of a query.
 *
 * @param number tells it from the others of its query. A set of tables has a bit for each number
 */
public record Table(int number, String name, double rows) {
  public Table {
    if (number < 0 || number >= Long.SIZE) {
      throw new IllegalArgumentException("a table's number is from 0 to 63, not " + number);
    }
  }

  long asSet() {
    return 1L << number;
  }
}
