package dev.regraft.processor.builds;

import static com.google.common.truth.Truth.assertThat;

import dev.regraft.processor.RegraftProcessor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** An IR and its rules may use types that another processor generates. */
public final class LaterRoundsTest {
  @TempDir Path temp;

  /** Writes one class a round, so each is missing for longer than the one before. */
  @SupportedAnnotationTypes("*")
  public static final class Slow extends AbstractProcessor {
    private static final List<List<String>> CLASSES =
        List.of(
            List.of(
                "Text",
                "class Text { static final String RULE = \"Length(0, FOOT) ~> Length(0, METRE)\"; }"),
            List.of("Late", "record Late(Expr inner) implements Expr {}"),
            List.of("Unit", "enum Unit { METRE, FOOT }"),
            List.of("Scale", "record Scale(long factor) {}"),
            List.of(
                "Included",
                "@dev.regraft.annotations.RuleSet(ir = Expr.class) @dev.regraft.annotations.Patterns(\"Late(x) ~> x\") class Included {}"),
            List.of("Helper", "class Helper { static boolean isLong(long n) { return n > 1; } }"));

    private final List<List<String>> classes;
    private int round;

    public Slow() {
      this(CLASSES);
    }

    Slow(List<List<String>> classes) {
      this.classes = classes;
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment unused) {
      if (round < classes.size()) {
        List<String> next = classes.get(round++);
        try (Writer writer =
            processingEnv.getFiler().createSourceFile("p." + next.get(0)).openWriter()) {
          writer.write("package p; " + next.get(1));
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }

  @ParameterizedTest
  @EnumSource
  void operationsAttributesContextsIncludesAndHelpersMayComeLate(Compiler compiler)
      throws Exception {
    Build build = sources(compiler).processors(new Slow(), new RegraftProcessor()).succeed();
    assertThat(build.run("p.Rules")).isEqualTo("Length[size=6, unit=METRE] 1");
  }

  /**
   * ecj leaves a permitted class out until it exists, so there is no knowing that one must wait.
   */
  @Test
  void anOperationThatComesLastOfAllIsAwaitedByJavacAndReportedByEcj() throws IOException {
    assertThat(onlyLate(Compiler.JAVAC).succeed().generated().get("ExprIr.java")).contains("Late");
    assertThat(onlyLate(Compiler.ECJ).fail()).contains("Late was generated after ExprIr");
  }

  private Build onlyLate(Compiler compiler) throws IOException {
    return new Build(temp, compiler)
        .source("p.Expr", "@Ir sealed interface Expr permits Early, Late {}")
        .source("p.Early", "record Early() implements Expr {}")
        .processors(new Slow(), new RegraftProcessor());
  }

  @Test
  void aTypeThatNeverComesIsAnError() throws IOException {
    String log = sources(Compiler.JAVAC).fail();
    assertThat(log).contains("[regraft:unresolved-type]");
    assertThat(log).doesNotContain("[regraft:internal]");
  }

  private Build sources(Compiler compiler) throws IOException {
    return new Build(temp, compiler)
        .source("p.Expr", "@Ir sealed interface Expr permits Length, Late {}")
        .source("p.Length", "record Length(long size, Unit unit) implements Expr {}")
        .source("p.Constant", "@RuleSet(ir = Expr.class) @Patterns(Text.RULE) class Constant {}")
        .source(
            "p.Rules",
            """
            @RuleSet(ir = Expr.class, context = Scale.class, include = Included.class)
            @Patterns("Length(n, FOOT) if Helper.isLong(n) ~> Length(n * ctx.factor(), METRE)")
            public class Rules {
              public static String run() {
                return dev.regraft.engine.GraphRewrite.graphRewrite(
                    RulesMatcher.INSTANCE, new Late(new Length(2, Unit.FOOT)), new Scale(3))
                    + " " + ConstantMatcher.INSTANCE.rules().size();
              }
            }
            """);
  }
}
