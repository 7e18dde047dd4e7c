package dev.regraft.integration.matching;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.regraft.engine.internal.check.InstanceGenerator;
import dev.regraft.engine.internal.check.SamplePool;
import dev.regraft.engine.internal.match.CompiledRule;
import dev.regraft.engine.internal.match.RuleList;
import dev.regraft.engine.internal.pattern.Bindings;
import dev.regraft.engine.internal.pattern.FieldValues;
import dev.regraft.engine.internal.pattern.ShapeMatch;
import dev.regraft.engine.internal.pattern.Shapes;
import dev.regraft.engine.spi.Shape;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The model of a rule beside the pattern that its matcher records for the engine's tools. */
record ShapeComparison(RandomRule model, CompiledRule<Lang> compiled) {
  private static final FieldValues<Lang> VALUES = new FieldValues<>(LangIr.INSTANCE);

  static List<ShapeComparison> of(Rules rules) {
    List<CompiledRule<Lang>> compiled = RuleList.of(rules.matcher()).rules();
    assertThat(compiled).hasSize(rules.models().size());
    return IntStream.range(0, compiled.size())
        .mapToObj(i -> new ShapeComparison(rules.models().get(i), compiled.get(i)))
        .toList();
  }

  /** Checks that the interpreter finds the first way to match that the model finds. */
  void checkInterpreter(Lang node) {
    List<Map<String, Object>> expected = model.matches(node);
    Bindings found =
        new ShapeMatch<>(VALUES, compiled.table()).match(compiled.shape(), node, Bindings.NONE);
    assertWithMessage("matches").that(found != null).isEqualTo(!expected.isEmpty());
    if (found != null) {
      expected
          .get(0)
          .forEach(
              (name, value) -> {
                if (Scope.isVariable(name)) {
                  assertWithMessage(name).that(found.get(name)).isEqualTo(value);
                }
              });
    }
  }

  static SamplePool<Lang> pool(List<ShapeComparison> rules, Random random) {
    return new SamplePool<>(
        VALUES,
        Map.of(),
        List.of(new Lang.Var("a"), new Lang.Const(1), Lang.Flag.ON),
        rules.stream().map(rule -> rule.compiled.shape()).toList(),
        node -> true,
        leaf -> false,
        random);
  }

  /** Returns what the test kit builds for the pattern in so many tries. */
  List<Lang> instances(SamplePool<Lang> pool, Random random, int tries) {
    InstanceGenerator<Lang> generator = new InstanceGenerator<>(pool, compiled, random);
    return Stream.generate(generator::next).limit(tries).filter(Objects::nonNull).toList();
  }

  /**
   * Returns whether every instance must match. The test kit leaves the rest to chance: negations,
   * extractors, repeated names, terms that merge into their chain, and normalising constructors.
   */
  boolean isBuiltExactly() {
    Set<String> names = new HashSet<>();
    return Shapes.within(compiled.shape())
        .noneMatch(
            shape ->
                shape instanceof Shape.Not
                    || shape instanceof Shape.Extract
                    || shape instanceof Shape.Chained
                    || (shape instanceof Shape.Bind bind && !names.add(bind.name()))
                    || (shape instanceof Shape.Op op
                        && op.operations().stream().anyMatch(RandomNodes.NORMALISING::contains)));
  }
}
