package dev.regraft.processor.builds;

import static com.google.common.truth.Truth.assertThat;

import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

/** Kotlin's sealed data classes need no adapter. It runs with {@code -Pkotlin}. */
@EnabledIf("hasKotlin")
final class KotlinTest {
  private static final String KOTLINC = "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler";

  @TempDir Path temp;

  static boolean hasKotlin() {
    return KotlinTest.class.getResource("/" + KOTLINC.replace('.', '/') + ".class") != null;
  }

  @Test
  void sealedDataClassesFromAJar() throws Exception {
    Path source =
        Files.writeString(
            temp.resolve("Expr.kt"),
            """
            package p
            sealed class Expr
            data class Lit(val value: Int, val isExact: Boolean = true) : Expr()
            data class Sub(val minuend: Expr, val by: Expr) : Expr()
            data class Case(val arms: List<Arm>, val otherwise: Expr?) : Expr()
            data class Struct(val members: Map<String, Expr>) : Expr()
            sealed class Unary(open val operand: Expr, open val isChecked: Boolean) : Expr()
            data class Neg(override val operand: Expr, override val isChecked: Boolean) : Unary(operand, isChecked)
            data object Unknown : Expr()
            data class Arm(val test: Expr, val result: Expr)
            """);
    Path library = temp.resolve("library.jar");
    Path stdlib = Build.homeOf(Class.forName("kotlin.Unit"));
    String[] arguments = {
      "-no-stdlib",
      "-no-reflect",
      "-cp",
      stdlib.toString(),
      "-d",
      library.toString(),
      source.toString()
    };
    Object kotlinc = Class.forName(KOTLINC).getConstructor().newInstance();
    Object exit =
        kotlinc
            .getClass()
            .getMethod("exec", PrintStream.class, String[].class)
            .invoke(kotlinc, System.err, arguments);
    assertThat(exit.toString()).isEqualTo("OK");

    for (Compiler compiler : Compiler.values()) {
      Program program = Program.in(temp, compiler);
      program.build().against(library, stdlib);
      program.with("Nodes", "@Ir(adapts = Expr.class, packages = \"p\") interface Nodes {}");

      assertThat(
              program.evaluate(
                  "Expr",
                  "Nodes",
                  """
                  Sub(x, x) ~> Lit(0, true),
                  Sub(_, Unknown) ~> Unknown,
                  Case([Arm(Lit(0, _), _), rest..], e) ~> Case(rest, e),
                  """,
                  "show(new Sub(new Lit(7, true), new Lit(7, false)))",
                  "show(new Case(List.of(new Arm(new Sub(Unknown.INSTANCE, Unknown.INSTANCE), Unknown.INSTANCE)), null))",
                  "show(new Neg(new Sub(Unknown.INSTANCE, Unknown.INSTANCE), true))",
                  "show(new Struct(Map.of(\"a\", new Sub(new Lit(1, true), Unknown.INSTANCE))))"))
          .containsExactly(
              "Sub(Lit(7, true), Lit(7, false))",
              "Case([], None)",
              "Neg(Lit(0, true), true)",
              "Struct({\"a\": Unknown})")
          .inOrder();
      assertThat(program.build().log()).doesNotContain("[regraft:");
    }
  }
}
