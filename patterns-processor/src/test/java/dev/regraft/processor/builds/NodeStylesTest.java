package dev.regraft.processor.builds;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.collect.ImmutableList;
import dev.regraft.processor.RegraftProcessor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.annotation.processing.Processor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each style of node class works without an adapter, from source and from a jar. */
final class NodeStylesTest {
  static final String EXPECTED = "Sum([Sub(Lit(7), Lit(2)), Sub(Lit(5), Lit(1))])";

  /** Tools warn of annotations that nobody claims, and libraries name ones that are not there. */
  private static final String LENIENT = "-Xlint:-processing,-classfile,-path";

  private static final Path GUAVA = Build.homeOf(ImmutableList.class);

  @TempDir Path temp;

  static Build rules(Build build, String ir, String descriptor) throws IOException {
    return build.source(
        "pass.Pass",
        """
        import static nodes.Make.*;
        import java.util.List;
        @RuleSet(ir = %s.class)
        @Patterns(\"""
            Sub(x, x) ~> Lit(0),
            Sum([x]) ~> x,
            Sum([a.., Lit(0), b..]) ~> Sum([a.., b..]),
            Sub { by: Sub(b, Lit(0)), minuend } ~> Sub(minuend, b),
            \""")
        public interface Pass {
          static String run() {
            var zero = sub(sum(List.of(lit(3), lit(4))), sum(List.of(lit(3), lit(4))));
            var left = sub(sum(List.of(lit(7))), lit(2));
            var root = sum(List.of(left, zero, sub(lit(5), sub(lit(1), zero))));
            return %s.INSTANCE.print(
                dev.regraft.engine.GraphRewrite.graphRewrite(PassMatcher.INSTANCE, root));
          }
        }
        """
            .formatted(ir, descriptor));
  }

  private Build withTools(Compiler compiler, NodeStyle style, boolean regraftFirst)
      throws Exception {
    List<Processor> all = new ArrayList<>(style.tools());
    all.add(regraftFirst ? 0 : all.size(), new RegraftProcessor());
    return new Build(temp, compiler)
        .againstTestLibraries()
        .options(LENIENT)
        .processors(all.toArray(new Processor[0]));
  }

  @ParameterizedTest
  @EnumSource
  void inSourceWhicheverProcessorComesFirst(NodeStyle style) throws Exception {
    List<Build> builds = new ArrayList<>(List.of(withTools(Compiler.JAVAC, style, true)));
    if (!style.tools().isEmpty()) {
      builds.add(withTools(Compiler.JAVAC, style, false));
    }
    builds.add(
        style.needsLombok()
            ? new Build(temp, Compiler.ECJ)
                .againstTestLibraries()
                .agent(Build.homeOf(lombok.Value.class) + "=ECJ")
            : withTools(Compiler.ECJ, style, false));
    for (Build build : builds) {
      rules(style.addTo(build, "@Ir "), "nodes.Expr", "nodes.ExprIr").succeed();
      assertThat(build.log()).doesNotContain("[regraft:");
      assertThat(build.run("pass.Pass")).isEqualTo(EXPECTED);
    }
  }

  @Test
  void buildersThatAreStagedNestedOrInheritedOrRefuseNull() throws Exception {
    List<Processor> all = new ArrayList<>(List.of(new RegraftProcessor()));
    for (NodeStyle style : List.of(NodeStyle.LOMBOK, NodeStyle.AUTO_VALUE, NodeStyle.IMMUTABLES)) {
      all.addAll(style.tools());
    }
    Program program = Program.in(temp, Compiler.JAVAC);
    program
        .build()
        .againstTestLibraries()
        .options(LENIENT)
        .processors(all.toArray(new Processor[0]));
    List<String> results =
        program
            .with(
                "E",
                """
                import com.google.auto.value.AutoValue;
                import lombok.Getter;
                import lombok.experimental.SuperBuilder;
                import org.immutables.value.Value;
                @Ir public interface E {
                  @Value.Immutable
                  @Value.Style(visibility = Value.Style.ImplementationVisibility.PACKAGE)
                  interface N extends E { int value(); class Builder extends ImmutableN.Builder {} }
                  @Value.Immutable @Value.Style(stagedBuilder = true)
                  interface Neg extends E { E operand(); int bits(); }
                  @Getter @SuperBuilder abstract class Unary implements E { private final E operand; }
                  @Getter @SuperBuilder class Shift extends Unary { private final int by; }
                  @AutoValue abstract class Call implements E {
                    abstract Optional<E> receiver();
                    abstract E argument();
                    static Builder builder() { return new AutoValue_E_Call.Builder(); }
                    @AutoValue.Builder interface Builder {
                      Builder receiver(E node);
                      Builder argument(E node);
                      Call build();
                    }
                  }
                  static E neg(int value) {
                    return ImmutableNeg.builder().operand(new N.Builder().value(value).build()).bits(8).build();
                  }
                }
                """)
            .evaluate(
                "E",
                "E",
                "Neg(N(v), 8) ~> N(-v), Neg(N(v), 16) ~> Neg(N(v), 8), Shift(x, 0) ~> Neg(x, 16)",
                "show(Shift.builder().operand(E.neg(1)).by(2).build())",
                "show(Shift.builder().operand(E.neg(1)).by(0).build())",
                "show(Call.builder().argument(E.neg(1)).build())",
                "show(Call.builder().receiver(E.neg(2)).argument(E.neg(1)).build())");

    assertThat(results)
        .containsExactly("Shift(N(-1), 2)", "N(1)", "Call(None, N(-1))", "Call(Some(N(-2)), N(-1))")
        .inOrder();
    assertThat(program.build().log()).doesNotContain("[regraft:");
  }

  @ParameterizedTest
  @EnumSource
  void inAJarWithItsDescriptorAndWithoutNamesOfParameters(NodeStyle style) throws Exception {
    Path jar =
        style
            .addTo(withTools(Compiler.JAVAC, style, false), "@Ir ")
            .options("-g:none")
            .succeed()
            .jar();
    for (Compiler compiler : Compiler.values()) {
      Build build = new Build(temp, compiler).against(jar, GUAVA).options(LENIENT);
      assertThat(rules(build, "nodes.Expr", "nodes.ExprIr").succeed().run("pass.Pass"))
          .isEqualTo(EXPECTED);
    }
  }

  @ParameterizedTest
  @EnumSource
  void inALibraryThatKnowsNothingOfRegraft(NodeStyle style) throws Exception {
    Path jar =
        style.addTo(withTools(Compiler.JAVAC, style, false), "").options("-g").succeed().jar();
    List<String> descriptors = new ArrayList<>();
    for (Compiler compiler : Compiler.values()) {
      Build build =
          new Build(temp, compiler)
              .against(jar, GUAVA)
              .options(LENIENT)
              .source("pass.Nodes", "@Ir(adapts = nodes.Expr.class) interface Nodes {}");
      assertThat(rules(build, "Nodes", "NodesIr").succeed().run("pass.Pass")).isEqualTo(EXPECTED);
      assertThat(build.log()).doesNotContain("[regraft:");
      descriptors.add(build.generated().get("NodesIr.java"));
    }
    assertThat(descriptors.get(1)).isEqualTo(descriptors.get(0));
  }
}
