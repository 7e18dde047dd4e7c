package dev.regraft.integration.matching;

import static com.google.common.truth.Truth.assertThat;

import dev.regraft.engine.PatternMatcher;
import dev.regraft.processor.diagnostic.Compilation;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * The rule sets of one seed, compiled.
 *
 * @param nodes the source of all further choices; the models' samples draw from it too
 */
record RandomProgram(int seed, Style style, RandomNodes nodes, List<Rules> sets) {
  /** One set for a large decision tree, and enough others for the index of joined sets. */
  private static final List<Integer> SET_SIZES = List.of(22, 4, 3, 3, 2, 2);

  /** Returns all the sets, joined by {@code plus}. */
  Rules joined() {
    return sets.stream().reduce(Rules::plus).orElseThrow();
  }

  /** Makes the choices that follow independent of which tests have run before. */
  RandomProgram restarted() {
    nodes.random().setSeed(new SplittableRandom(~seed).nextLong());
    return this;
  }

  /** Makes the programs of these seeds in one run of the compiler. */
  static List<RandomProgram> compile(IntStream seeds) {
    List<Source> sources = seeds.mapToObj(Source::make).toList();
    RuleSources files = new RuleSources();
    sources.forEach(source -> source.addTo(files));
    Compilation compilation = files.compile();
    assertThat(compilation.messages()).isEmpty();
    ClassLoader loader = compilation.loader();
    return sources.stream().map(source -> source.load(loader)).toList();
  }

  private record Source(int seed, Style style, RandomNodes nodes, List<List<RandomRule>> sets) {
    static Source make(int seed) {
      List<Style> styles = List.of(Style.values());
      Style style = styles.get(Math.floorMod(seed, styles.size()));
      RandomNodes nodes = RandomNodes.seeded(seed, style.wraps());
      List<List<RandomRule>> sets = new ArrayList<>();
      for (int size : SET_SIZES) {
        String prefix = String.valueOf((char) ('a' + sets.size()));
        sets.add(
            IntStream.range(0, size)
                .mapToObj(i -> RandomRule.make(prefix + i, style, nodes))
                .toList());
      }
      sets.add(RandomRule.onSmallNodes(nodes));
      return new Source(seed, style, nodes, sets);
    }

    String className(int set) {
      return "Seed" + seed + "Set" + set;
    }

    void addTo(RuleSources files) {
      for (int set = 0; set < sets.size(); set++) {
        files.add(
            className(set), style, sets.get(set), RuleSources.NO_DEAD_RULES, RuleSources.NO_LOOPS);
      }
    }

    RandomProgram load(ClassLoader loader) {
      List<Rules> loaded =
          IntStream.range(0, sets.size())
              .mapToObj(set -> new Rules(sets.get(set), matcher(loader, className(set))))
              .toList();
      return new RandomProgram(seed, style, nodes, loaded);
    }
  }

  @SuppressWarnings("unchecked")
  private static PatternMatcher<Lang, Trail> matcher(ClassLoader loader, String set) {
    try {
      return (PatternMatcher<Lang, Trail>)
          loader
              .loadClass(RuleSources.PACKAGE + "." + set + "Matcher")
              .getField("INSTANCE")
              .get(null);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(set, e);
    }
  }
}
