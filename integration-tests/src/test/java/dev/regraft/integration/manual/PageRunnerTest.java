package dev.regraft.integration.manual;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class PageRunnerTest {
  private static final String PAGE =
      """
      ```java
      @Ir sealed interface Expr {
        record Const(long value) implements Expr {}
        record Neg(Expr operand) implements Expr {}
      }
      @RuleSet(ir = Expr.class) @Patterns("Neg(Neg(x)) ~> x") final class Rules {}
      ```
      ```java
      import java.math.BigInteger;
      Expr one = new Const(BigInteger.ONE.longValue());
      System.out.println("not compared");
      ```
      - In a list:
        ```java
        Expr twice = new Neg(new Neg(one));
        System.out.println(graphRewrite(RulesMatcher.INSTANCE, twice) + " " + Rules.class);
        ```
        ```text output
        Const[value=1] class Rules
        ```
      """;

  @TempDir Path classes;

  @Test
  void acceptsAPageThatIsRight() throws Exception {
    new PageRunner(Page.parse("page.md", PAGE), classes).check();
  }

  @Test
  void namesTheLineOfABadRule() {
    assertThat(faultWith("~> x", "~> y")).startsWith("page.md:6: ");
  }

  @Test
  void namesTheLineOfABadStatement() {
    assertThat(faultWith("Neg(one)", "Neg(two)")).startsWith("page.md:15: cannot find symbol");
  }

  @Test
  void namesTheLineThatThrows() {
    assertThat(faultWith("INSTANCE, twice", "INSTANCE, null"))
        .startsWith("page.md:16: java.lang.NullPointerException");
  }

  @Test
  void namesTheBlockThatPrintsSomethingElse() {
    assertThat(faultWith("value=1", "value=2"))
        .startsWith("page.md:15: this block prints\nConst[value=1]");
  }

  @Test
  void refusesOutputThatBelongsToNoStatements() {
    assertThat(faultWith("  ```java", "  ```text")).startsWith("page.md:18: output must follow");
  }

  private String faultWith(String right, String wrong) {
    String page = PAGE.replace(right, wrong);
    return assertThrows(
            AssertionError.class,
            () -> new PageRunner(Page.parse("page.md", page), classes).check())
        .getMessage();
  }
}
