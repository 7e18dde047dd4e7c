package dev.regraft.integration.matching;

import static com.google.common.truth.Truth.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.processor.RegraftProcessor;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/**
 * The rule sets of one seed, compiled.
 *
 * @param nodes the source of all further choices; the models' samples draw from it too
 */
record RandomProgram(int seed, Style style, RandomNodes nodes, List<Rules> sets) {
  /** One set for a large decision tree, and enough others for the index of joined sets. */
  private static final List<Integer> SET_SIZES = List.of(22, 4, 3, 3, 2, 2);

  private static final String PACKAGE = Lang.class.getPackageName();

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
    Compilation compilation =
        Compiler.javac()
            .withProcessors(new RegraftProcessor())
            .compile(sources.stream().flatMap(source -> source.files().stream()).toList());
    assertThat(compilation.errors()).isEmpty();
    ClassLoader loader = loader(compilation);
    return sources.stream().map(source -> source.load(loader)).toList();
  }

  private record Source(int seed, Style style, RandomNodes nodes, List<List<RandomRule>> sets) {
    static Source make(int seed) {
      List<Style> styles = List.of(Style.values());
      Style style = styles.get(Math.floorMod(seed, styles.size()));
      RandomNodes nodes =
          new RandomNodes(new Random(new SplittableRandom(seed).nextLong()), style.wraps());
      List<List<RandomRule>> sets = new ArrayList<>();
      for (int size : SET_SIZES) {
        String prefix = String.valueOf((char) ('a' + sets.size()));
        sets.add(
            IntStream.range(0, size)
                .mapToObj(i -> RandomRule.make(prefix + i, style, nodes))
                .toList());
      }
      return new Source(seed, style, nodes, sets);
    }

    String className(int set) {
      return "Seed" + seed + "Set" + set;
    }

    List<JavaFileObject> files() {
      return IntStream.range(0, sets.size()).mapToObj(this::file).toList();
    }

    JavaFileObject file(int set) {
      return JavaFileObjects.forSourceLines(
          PACKAGE + "." + className(set),
          "package " + PACKAGE + ";",
          "import dev.regraft.annotations.*;",
          "@SuppressWarnings(\"regraft:dead-rule\")",
          "@RuleSet(ir = Lang.class%s)"
              .formatted(style == Style.WITH_CONTEXT ? ", context = Trail.class" : ""),
          "@Patterns(\"\"\"",
          sets.get(set).stream().map(RandomRule::text).collect(Collectors.joining("\n")),
          "\"\"\") public class " + className(set) + " {}");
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
          loader.loadClass(PACKAGE + "." + set + "Matcher").getField("INSTANCE").get(null);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(set, e);
    }
  }

  private static ClassLoader loader(Compilation compilation) {
    return new ClassLoader(Lang.class.getClassLoader()) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        JavaFileObject file =
            compilation
                .generatedFile(StandardLocation.CLASS_OUTPUT, name.replace('.', '/') + ".class")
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
