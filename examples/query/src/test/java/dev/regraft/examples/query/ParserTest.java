package dev.regraft.examples.query;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.examples.query.ir.Plan;
import dev.regraft.examples.query.ir.Printer;
import dev.regraft.examples.query.ir.QueryException;
import dev.regraft.examples.query.syntax.Parser;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ParserTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "~>",
      quoteCharacter = '"',
      textBlock =
          """
          p or q and not r              ~> p or (q and (not r))
          not i - 1 - 2 * j % 3 < 4     ~> not (((i - 1) - ((2 * j) % 3)) < 4)
          i BETWEEN 1 AND 2 AND p       ~> (i between 1 and 2) and p
          -i * x                        ~> cast((0 - i) as float) * x
          -9223372036854775808          ~> -9223372036854775808
          s is not null                 ~> not (s is null)
          case when p then 1 when q then 2e0 end ~> case when p then cast(1 as float) else case when q then 2.0 else null end end
          """)
  void reads(String text, String meaning) {
    assertThat(Printer.step(parse("t | withColumn u = " + text)))
        .isEqualTo("| withColumn u = " + meaning);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "~>",
      quoteCharacter = '"',
      textBlock =
          """
          ""                             ~> 1: expected a table, but found the end
          orders                         ~> 1: no table orders in [t]
          t filter p                     ~> 3: expected |, but found filter
          t | sort i                     ~> 5: expected filter, select or withColumn, but found sort
          t | select i, i                ~> 15: i is selected twice
          t | select i | filter p        ~> 23: no column p in [i]
          t | filter i + 1               ~> 12: expected bool, but found int
          t | filter p and s             ~> 14: expected bool, but found text
          t | filter i < s               ~> 14: expected int, but found text
          t | filter d + 1 > d           ~> 14: expected a number, but found date
          t | filter (p                  ~> 14: expected ), but found the end
          t | filter p and               ~> 17: expected an expression, but found the end
          t | filter p & q               ~> 14: unexpected &
          t | filter s = 'a              ~> 16: this string does not end on its line
          t | filter d = date '2023-2-30' ~> 21: expected a date like '2024-12-31', but found '2023-2-30'
          t | filter cast(s as bool)     ~> 12: cannot cast text to bool
          t | filter extract(hour from d) ~> 20: expected one of [year, month, day], but found hour
          t | filter abs(i, j) > 0       ~> 12: abs takes one argument
          t | filter x > 1e999           ~> 16: 1e999 does not fit in a float of 64 bits
          t | filter i > 9223372036854775808 ~> 16: 9223372036854775808 does not fit in an int of 64 bits
          t | withColumn not = p         ~> 16: not is a keyword, so no expression could read this column
          """)
  void refuses(String text, String message) {
    assertThat(refusal(text)).isEqualTo("line 1, column " + message);
  }

  @Test
  void countsLines() {
    assertThat(refusal("t\r\n\n  | withColumn p = 1\n  | filter p"))
        .isEqualTo("line 4, column 12: expected bool, but found int");
  }

  @Test
  void refusesWhatIsOverTheLimits() {
    for (String opening : List.of("(", "not ", "- ", "abs(", "case when ")) {
      assertThat(refusal("t | filter " + opening.repeat(1_000)))
          .endsWith("nest at most 100 levels");
    }
    assertThat(refusal("t" + " | filter p".repeat(1_000_000))).endsWith("at most 5000 tokens");
  }

  private static Plan parse(String text) {
    return Parser.parse(text, Map.of("t", RandomQueries.SCHEMA));
  }

  private static String refusal(String text) {
    return assertThrows(QueryException.class, () -> parse(text)).getMessage();
  }
}
