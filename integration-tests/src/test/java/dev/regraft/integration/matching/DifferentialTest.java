package dev.regraft.integration.matching;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.integration.matching.Model.Env;
import dev.regraft.processor.RegraftProcessor;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

/**
 * Holds generated matchers for random rule sets to a matcher that tries one rule after another.
 * Both must give the same result, after running the same guards and bodies in the same order.
 */
final class DifferentialTest {
  private static final int SETS = Integer.getInteger("differential.sets", 12);
  private static final int FIRST_SEED = Integer.getInteger("differential.seed", 0);
  private static final int RULES = 30;
  private static final int SAMPLES_PER_RULE = 8;

  private record RandomRule(
      String name,
      Model pattern,
      List<String> names,
      boolean guarded,
      List<String> loop,
      List<String> loopOp) {
    static RandomRule make(String name, Random random) {
      RandomPatterns patterns = new RandomPatterns(random);
      patterns.inForBlock = random.nextInt(6) == 0;
      Model pattern = patterns.root();
      List<String> loop = patterns.inForBlock ? List.of("Add", "Mul", "Pair") : List.of("");
      return new RandomRule(
          name, pattern, List.copyOf(patterns.bound), random.nextBoolean(), loop, patterns.loopOp);
    }

    String text() {
      String arguments =
          Stream.concat(Stream.of('"' + name + '"'), names.stream().map(each -> "(" + each + ")"))
                  .collect(Collectors.joining(", "))
              + (names.contains("rest") ? ", terms(Add*[rest.., Off])" : "")
              + ", 0";
      String rule =
          "%s: %s%s => ctx.body(%s),"
              .formatted(
                  name,
                  pattern.text(),
                  guarded ? " if ctx.guard(" + arguments + ")" : "",
                  arguments);
      return loop.size() == 1 ? rule : "for op in commutative [*] { " + rule + " }";
    }

    void enter(String op) {
      loopOp.clear();
      loopOp.add(op);
    }

    Lang apply(Lang node, Trail trail) {
      for (String op : loop) {
        enter(op);
        for (Env env : pattern.matchFully(node, Env.EMPTY).toList()) {
          Object[] arguments = arguments(env);
          Lang result =
              !guarded || trail.guard(name, arguments) ? trail.body(name, arguments) : null;
          if (result != null && !result.equals(node)) {
            return result;
          }
        }
      }
      return null;
    }

    private Object[] arguments(Env env) {
      List<Object> values = new ArrayList<>();
      names.forEach(each -> values.add(env.names().get(each)));
      if (names.contains("rest")) {
        values.add(
            Stream.concat(((List<?>) env.names().get("rest")).stream(), Stream.of(Lang.Flag.OFF))
                .toList());
      }
      values.add(0);
      return values.toArray();
    }
  }

  @Test
  void generatedMatchersAgreeWithTheNaiveOne() throws ReflectiveOperationException {
    Map<Integer, List<RandomRule>> sets = new TreeMap<>();
    for (int seed = FIRST_SEED; seed < FIRST_SEED + SETS; seed++) {
      Random random = new Random(new SplittableRandom(seed).nextLong());
      sets.put(
          seed, IntStream.range(0, RULES).mapToObj(i -> RandomRule.make("r" + i, random)).toList());
    }
    ClassLoader loader = compile(sets);
    Set<String> reached = new HashSet<>();
    for (Map.Entry<Integer, List<RandomRule>> set : sets.entrySet()) {
      @SuppressWarnings("unchecked")
      PatternMatcher<Lang, Trail> matcher =
          (PatternMatcher<Lang, Trail>)
              loader.loadClass("Set" + set.getKey() + "Matcher").getField("INSTANCE").get(null);
      for (RandomRule rule : set.getValue()) {
        for (int i = 0; i < SAMPLES_PER_RULE; i++) {
          rule.enter(rule.loop.get(i % rule.loop.size()));
          Lang sample = (Lang) rule.pattern.sample().apply(new HashMap<>());
          // A repeated name must match both one object and equal copies.
          Lang node = i % 2 == 0 ? sample : RandomNodes.copy(sample);
          compare(matcher, set.getValue(), node).forEach(name -> reached.add(set.getKey() + name));
        }
      }
    }
    assertWithMessage("rules whose guard or body ran")
        .that(reached.size())
        .isGreaterThan(SETS * RULES / 2);
  }

  /** Returns the rules that were reached. */
  private static List<String> compare(
      PatternMatcher<Lang, Trail> matcher, List<RandomRule> rules, Lang node) {
    Trail expected = new Trail(node);
    Lang result = null;
    for (int i = 0; i < rules.size() && result == null; i++) {
      result = rules.get(i).apply(node, expected);
    }
    Trail actual = new Trail(node);
    Lang given = matcher.apply(node, actual);
    if (!List.copyOf(actual.runs).equals(List.copyOf(expected.runs))
        || !Objects.equals(given, result)) {
      String context = LangIr.INSTANCE.print(node, 2000) + "\n" + block(rules);
      assertWithMessage("%s", context)
          .that(actual.runs)
          .containsExactlyElementsIn(expected.runs)
          .inOrder();
      assertWithMessage("%s", context).that(given).isEqualTo(result);
    }
    return expected.runs.stream()
        .map(run -> run.substring(run.indexOf(' '), run.indexOf('[')))
        .toList();
  }

  private static String block(List<RandomRule> rules) {
    return rules.stream().map(RandomRule::text).collect(Collectors.joining("\n"));
  }

  private static ClassLoader compile(Map<Integer, List<RandomRule>> sets) {
    List<JavaFileObject> sources = new ArrayList<>();
    sets.forEach(
        (seed, rules) ->
            sources.add(
                JavaFileObjects.forSourceLines(
                    "Set" + seed,
                    "import dev.regraft.annotations.*;",
                    "import dev.regraft.integration.matching.*;",
                    "@SuppressWarnings(\"regraft:dead-rule\")",
                    "@RuleSet(ir = Lang.class, context = Trail.class)",
                    "@Patterns(\"\"\"",
                    block(rules),
                    "\"\"\") class Set" + seed + " {}")));
    Compilation compilation =
        Compiler.javac().withProcessors(new RegraftProcessor()).compile(sources);
    assertThat(compilation.errors()).isEmpty();
    return new ClassLoader(Lang.class.getClassLoader()) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        JavaFileObject file =
            compilation
                .generatedFile(javax.tools.StandardLocation.CLASS_OUTPUT, name + ".class")
                .orElseThrow(() -> new ClassNotFoundException(name));
        try (InputStream in = file.openInputStream()) {
          byte[] bytes = in.readAllBytes();
          return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    };
  }
}
