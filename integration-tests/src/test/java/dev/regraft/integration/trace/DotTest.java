package dev.regraft.integration.trace;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.integration.trace.Term.X;

import dev.regraft.engine.trace.Dot;
import dev.regraft.integration.trace.Term.Add;
import dev.regraft.integration.trace.Term.Call;
import dev.regraft.integration.trace.Term.Load;
import dev.regraft.integration.trace.Term.Var;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class DotTest {
  @Test
  void drawsASharedNodeOnceAndNamesTheEdges() {
    Term load = new Load(X, Optional.empty());

    assertThat(Dot.of(TermIr.INSTANCE, new Call("f", List.of(load, X))))
        .endsWith(
            """
              n0 [label="Var\\n\\"x\\""];
              n1 [label="Load"];
              n1 -> n0;
              n2 [label="Call\\n\\"f\\""];
              n2 -> n1 [label="args[0]"];
              n2 -> n0 [label="args[1]"];
            }
            """);
  }

  @Test
  void textStaysText() {
    assertThat(Dot.of(TermIr.INSTANCE, new Var("\"]; a -> b \\N &lt;\r")))
        .contains("[label=\"Var\\n\\\"\\\\\\\"]; a -> b \\\\\\\\N &amp;lt;\\\\u000d\\\"\"];");
  }

  @Test
  void takesAGraphThatIsDeepAndShared() {
    Term graph = X;
    for (int i = 0; i < 50_000; i++) {
      graph = new Add(graph, graph);
    }

    assertThat(Dot.of(TermIr.INSTANCE, graph).lines().filter(line -> line.contains("->")).count())
        .isEqualTo(100_000);
  }
}
