package dev.regraft.examples.query.machine;

import static java.util.stream.Collectors.joining;

import dev.regraft.examples.query.ir.Schema;
import dev.regraft.examples.query.ir.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable table in memory, stored by column. */
public final class Table {
  private final Schema schema;
  private final List<Column> columns;
  private final int rowCount;

  Table(Schema schema, List<Column> columns, int rowCount) {
    this.schema = schema;
    this.columns = columns;
    this.rowCount = rowCount;
  }

  /** Returns a table of these rows. Each value is null or of its type's {@link Type#javaClass}. */
  public static Table of(Schema schema, List<? extends List<?>> rows) {
    List<Column> columns = new ArrayList<>();
    for (String name : schema.names()) {
      Type type = schema.typeOf(name);
      Batch values = new Batch(rows.size(), type);
      int at = 0;
      for (List<?> row : rows) {
        if (row.size() != schema.names().size()) {
          throw new IllegalArgumentException("row " + at + " does not fit " + schema + ": " + row);
        }
        Object value = row.get(columns.size());
        if (value != null && !type.javaClass.isInstance(value)) {
          throw new IllegalArgumentException(
              "row %d: %s must be a %s, not a %s"
                  .formatted(at, name, type.javaClass.getName(), value.getClass().getName()));
        }
        values.set(at++, value);
      }
      Column column = Column.allocate(type, rows.size());
      column.store(0, rows.size(), values);
      columns.add(column);
    }
    return new Table(schema, columns, rows.size());
  }

  public Schema schema() {
    return schema;
  }

  public int rowCount() {
    return rowCount;
  }

  public List<List<@Nullable Object>> rows() {
    return IntStream.range(0, rowCount).mapToObj(this::row).toList();
  }

  private List<@Nullable Object> row(int row) {
    List<@Nullable Object> values = new ArrayList<>();
    columns.forEach(column -> values.add(column.get(row)));
    return values;
  }

  Column column(int index) {
    return columns.get(index);
  }

  Table gather(int[] rows) {
    return new Table(schema, columns.stream().map(c -> c.gather(rows)).toList(), rows.length);
  }

  /** Returns a header and the rows, a line each. */
  @Override
  public String toString() {
    return schema.names() + "\n" + rows().stream().map(row -> row + "\n").collect(joining());
  }
}
