package dev.regraft.examples.query;

import static com.google.common.truth.Truth.assertThat;

import dev.regraft.examples.query.ir.Plan;
import dev.regraft.examples.query.ir.Printer;
import dev.regraft.examples.query.rules.Optimizer;
import dev.regraft.examples.query.syntax.Parser;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class OptimizerTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "~>",
      quoteCharacter = '"',
      textBlock =
          """
          filter i > 2 * 3 + 1                       ~> filter i > 7
          filter x < 7 / 2                           ~> filter x < 3.0
          withColumn u = length(concat('a', 'bc'))   ~> withColumn u = 3
          withColumn u = 1 + null                    ~> withColumn u = null
          filter p and 1 between 0 and 2 or 1 > 2    ~> filter p
          filter p or true | select i                ~> select i
          filter 1 < null                            ~> filter false
          filter not (1 < null)                      ~> filter false
          withColumn u = case when null then i else j end ~> withColumn u = j
          filter p and (q or null)                   ~> filter p and q
          filter p and 1 < null                      ~> filter false
          filter coalesce(p, false) or q             ~> filter p or q
          filter not not (p or null)                 ~> filter p
          withColumn u = case when p or null then i else j end ~> withColumn u = case when p then i else j end
          withColumn u = i | filter case when p then u > 0 end ~> filter p | withColumn u = i | filter u > 0
          select i, j, x | select j, i | select i    ~> select i
          select i, p | filter p | select i          ~> filter p | select i
          withColumn u = i + 1 | filter j > 0        ~> filter j > 0 | withColumn u = i + 1
          withColumn u = i | filter p and u > 0 and q ~> filter p and q | withColumn u = i | filter u > 0
          withColumn i = 1 | filter i > 0 | filter p ~> filter p | withColumn i = 1 | filter i > 0
          select j | withColumn i = j | filter i > 0 ~> select j | withColumn i = j | filter i > 0
          """)
  void rewrites(String before, String after) {
    assertThat(Printer.print(optimize(parse(before)))).isEqualTo(Printer.print(parse(after)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          withColumn u = i + 1 | filter u > 0
          withColumn i = i + 1 | filter i > 0
          withColumn i = i + 1 | filter p or i > 0
          withColumn u = 1 / 0
          withColumn u = 1 % 0
          withColumn u = 1.0 / -0.0
          filter false and 1 / 0 > 0
          filter true or i / j > 0
          filter j <> 0 | filter i / j > 0
          withColumn u = p and null
          withColumn u = coalesce(p, false)
          withColumn u = case when p then q else false end
          filter not (p or null)
          filter (p or null) is null
          filter (p or null) = q
          filter p between q and (r or null)
          filter coalesce(p or null, true)
          filter cast(p or null as int) = 0
          filter case when j <> 0 then i / j > 0 else false end
          """)
  void leavesAlone(String steps) {
    Plan plan = parse(steps);
    assertThat(optimize(plan)).isSameInstanceAs(plan);
  }

  private static Plan parse(String steps) {
    return Parser.parse("t | " + steps, Map.of("t", RandomQueries.SCHEMA));
  }

  private static Plan optimize(Plan plan) {
    return Optimizer.optimize(plan, firing -> {});
  }
}
