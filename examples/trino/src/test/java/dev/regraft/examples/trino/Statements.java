package dev.regraft.examples.trino;

import io.trino.sql.SqlFormatter;
import io.trino.sql.parser.SqlParser;
import io.trino.sql.tree.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Statements of every kind, one a line. */
final class Statements {
  private Statements() {}

  /** Returns statements with an {@code @} in a place where the grammar allows an expression. */
  static List<String> places() throws IOException {
    return Files.readAllLines(Path.of("src/test/resources/places.sql"));
  }

  static List<Node> all() throws IOException {
    return Stream.concat(
            places().stream().map(place -> place.replace("@", "(x = 1)")),
            Files.readAllLines(Path.of("src/test/resources/others.sql")).stream())
        .map(Statements::parse)
        .toList();
  }

  static Node parse(String sql) {
    return new SqlParser().createStatement(sql);
  }

  static String formatted(String sql) {
    return SqlFormatter.formatSql(parse(sql));
  }
}
