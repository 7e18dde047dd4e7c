package dev.regraft.processor.builds;

import static com.google.common.truth.Truth.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An IR that cannot work is refused with the cause, and never inside generated code. */
final class BadIrTest {
  private static final String SORTS =
      """
      @Ir sealed interface E {
        sealed interface Plan extends E {}
        sealed interface Scalar extends E {}
        record Scan() implements Plan {}
        record Filter(Plan input, Scalar test) implements Plan {}
        record Exists(Plan query) implements Scalar {}
        @RuleSet(ir = E.class) %s
      }
      """;

  @TempDir Path temp;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      non-sealed interface A extends E {} | the IR has no operations; name its classes in operations
      enum A implements E {} | the IR has no operations
      record A(@Operator String op) implements E {} | the @Operator op must be an enum
      enum K { X } record A(@Operator K j, @Operator K k) implements E {} | more than one @Operator
      enum A implements E { B } record B() implements E {} | the operation B comes from both
      record A(E left, @Implicit(from = "lfet") int bits) implements E {} | bits cannot come from lfet, which is not a child that is always one node; did you mean left?
      record A(java.util.List<E> all, @Implicit(from = "all") int bits) implements E {} | bits cannot come from all
      record A(E left, @Implicit(from = "left.bits") int bits) implements E {} | must be the name of one child
      record A(@Implicit E child) implements E {} | the child child cannot be @Implicit
      final class A implements E { A(E hidden) {} } | nothing reads the field hidden
      final class A implements E { private A() {} } | A needs a constructor that is not private
      final class A implements E { A(int a) {} A(long b) {} } | take equally many parameters
      final class A implements E { int x; A(int x) throws Exception {} } | A needs a constructor
      class O { final class A implements E {} } | the inner class A must be static
      class O { private record A() implements E {} } | A is not visible to generated code
      """)
  void classes(String members, String message) throws IOException {
    assertRefused("@Ir sealed interface E { " + members + " }", "bad-ir", message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      String | static Long create() { return 1L; } | @Adapts must name a subtype of Number
      Long | '' | an adapter needs a static create method
      Long | static Long create(int size) { return 1L; } | add static int size(Long node)
      Long | static Long create() { return 1L; } static int matches(Long n) { return 0; } | write matches as
      Long | static Long create() { return 1L; } static Long rebuild() { return 1L; } | rebuild must be static
      """)
  void adapters(String target, String members, String message) throws IOException {
    String adapter = "@Adapts(%s.class) interface A { %s }".formatted(target, members);
    assertRefused("@Ir(adapts = Number.class) interface E { " + adapter + " }", "bad-ir", message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@Patterns(\"Filter(_, test) ~> test\") class R {}",
        "@Patterns(\"Filter(input, _) ~> Exists(input)\") class R {}",
        "class R { @Rule(\"Filter(_, test)\") static Scalar r(Scalar test) { return test; } }"
      })
  void resultsOfTheWrongSort(String rules) throws IOException {
    assertRefused(SORTS.formatted(rules), "wrong-sort", "Plan");
  }

  @Test
  void nodesInAnotherContainerGetAWarningThatCanBeSuppressed() throws IOException {
    String ir = "@Ir sealed interface E { record A(java.util.Set<E> all) implements E {} }";
    assertRefused(ir, "hidden-children", "are never rewritten");
    new Build(temp, Compiler.JAVAC)
        .source("E", "@SuppressWarnings(\"regraft:hidden-children\")" + ir)
        .succeed();
  }

  private void assertRefused(String source, String tag, String message) throws IOException {
    String log = new Build(temp, Compiler.JAVAC).source("E", source).fail();
    assertThat(log).contains("[regraft:" + tag + "]");
    assertThat(log).contains(message);
    assertThat(log).doesNotContain("generated" + File.separator);
  }
}
