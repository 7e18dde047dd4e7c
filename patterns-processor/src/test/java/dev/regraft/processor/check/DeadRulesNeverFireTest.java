package dev.regraft.processor.check;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.regraft.engine.PatternMatcher;
import dev.regraft.processor.diagnostic.Compilation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Random sets are analysed, then compiled with the error suppressed, and their matchers are offered
 * every small node. For a long run, set {@code regraft.dead.batches}.
 */
class DeadRulesNeverFireTest {
  private static final int BATCHES = Integer.getInteger("regraft.dead.batches", 1);
  private static final int SETS = 80;
  private static final int RULES = 8;

  @Test
  void noNodeReachesARuleThatIsReportedDead() throws ReflectiveOperationException {
    for (int seed = 0; seed < BATCHES; seed++) {
      RandomPatterns random = new RandomPatterns(seed);
      check(Stream.generate(() -> random.nextSet(RULES)).limit(SETS).toList());
    }
  }

  private static void check(List<List<String>> sets) throws ReflectiveOperationException {
    List<List<List<Integer>>> verdicts = Verdicts.of("dead-rule", sets);
    ClassLoader loader = compile(sets);
    List<?> nodes =
        (List<?>)
            ((Supplier<?>) loader.loadClass("failing.Nodes").getConstructor().newInstance()).get();
    int dead = 0;
    int coveredJointly = 0;
    for (int i = 0; i < sets.size(); i++) {
      Map<String, Object> witnesses = witnesses(loader, "failing.Set" + i + "Matcher", nodes);
      for (List<Integer> quoted : verdicts.get(i)) {
        assertWithMessage(
                "a node that reaches rule %s of\n%s", quoted.get(0), String.join("\n", sets.get(i)))
            .that(witnesses.get("Var[name=" + quoted.get(0) + "]"))
            .isNull();
        dead++;
        coveredJointly += quoted.size() > 2 ? 1 : 0;
      }
      assertThat(witnesses.keySet().stream().allMatch(key -> key.matches("Var\\[name=\\d]")))
          .isTrue();
    }
    assertThat(dead).isAtLeast(SETS);
    assertThat(coveredJointly).isAtLeast(1);
  }

  /** Returns, for each result, a node that gives it. */
  private static Map<String, Object> witnesses(ClassLoader loader, String matcher, List<?> nodes)
      throws ReflectiveOperationException {
    @SuppressWarnings("unchecked") // The IR is only known to the loader.
    PatternMatcher<Object, Object> rules =
        (PatternMatcher<Object, Object>) loader.loadClass(matcher).getField("INSTANCE").get(null);
    Map<String, Object> witnesses = new HashMap<>();
    for (Object node : nodes) {
      Object result = rules.apply(node, "no context");
      if (result != null) {
        witnesses.putIfAbsent(result.toString(), node);
      }
    }
    return witnesses;
  }

  private static ClassLoader compile(List<List<String>> sets) {
    Map<String, String> sources = new HashMap<>();
    sources.put("Expr.java", Compilation.resource("failing/Expr.java"));
    sources.put("Nodes.java", Compilation.resource("fuzz/Nodes.java"));
    String quiet = "@SuppressWarnings({\"regraft:dead-rule\", \"regraft:loop\"})";
    for (int i = 0; i < sets.size(); i++) {
      sources.put("Set" + i + ".java", Verdicts.source("Set" + i, quiet, sets.get(i)));
    }
    Compilation compilation = Compilation.of(sources);
    assertThat(compilation.messages()).isEmpty();
    return compilation.loader();
  }
}
