package dev.regraft.examples.trino;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class SimplifyTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          NOT NOT a                              | a
          NOT false                              | true
          NOT a IS NULL, NOT a IS NOT NULL       | a IS NOT NULL, a IS NULL
          NOT a = b, NOT a <> b, NOT a < b       | a <> b, a = b, NOT a < b
          1 < t.a, 1 < f(a)                      | t.a > 1, 1 < f(a)
          a NOT IN (1), a IN (1, 2)              | a <> 1, a IN (1, 2)
          b AND a BETWEEN 1 AND 2                | b AND a >= 1 AND a <= 2
          random() BETWEEN 0 AND 1               | random() BETWEEN 0 AND 1
          (a OR false) AND true                  | a
          CASE WHEN a THEN b END                 | IF(a, b)
          CASE WHEN a THEN b ELSE c END          | IF(a, b, c)
          COALESCE(a, COALESCE(b, c))            | COALESCE(a, b, c)
          a FROM t JOIN u ON NOT false           | a FROM t CROSS JOIN u
          a FROM t LEFT JOIN u ON true           | a FROM t LEFT JOIN u ON true
          a FROM t WHERE true AND true LIMIT 1   | a FROM t LIMIT 1
          """)
  void sqlBecomesSql(String before, String after) {
    assertThat(Simplify.sql("SELECT " + before)).isEqualTo(Statements.formatted("SELECT " + after));
  }
}
