package dev.regraft.processor.builds;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.collect.ImmutableList;
import dev.regraft.processor.RegraftProcessor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.annotation.processing.Processor;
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
