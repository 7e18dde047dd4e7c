package dev.regraft.examples.paths;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Builds random expressions, and beside each its value, eagerly and without the example's code. */
final class RandomPaths {
  record Sample(PathExpr deferred, Path eager) {}

  static final List<String> PARTS =
      List.of(
          "",
          "/",
          ".",
          "..",
          "...",
          "a",
          "b.csv",
          "c.tar.gz",
          ".rc",
          "..x",
          "d.",
          "a/b",
          "a/b/c.x",
          "a/..",
          "./a",
          "a/.",
          "a//b/",
          "/a",
          "/a/b.x",
          "/..");
  private static final List<String> NAMES = List.of("n", "n.txt", ".n", ".", "..");
  static final List<String> SUFFIXES = List.of("", ".x", ".json", ".tar.gz", "..y");

  final Map<String, Path> arguments;
  private final Random random;
  private final List<Sample> earlier = new ArrayList<>();

  RandomPaths(long seed) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    arguments = Map.of("p", Path.of(pick(PARTS)), "q", Path.of(pick(PARTS)));
  }

  Sample next(int depth) {
    Sample sample = depth == 0 ? leaf() : above(next(depth - 1), depth);
    earlier.add(sample);
    return sample;
  }

  /** Like {@link #next}, but a third of the time it is a part of an earlier expression. */
  Sample nextOrShared(int depth) {
    return !earlier.isEmpty() && random.nextInt(3) == 0 ? pick(earlier) : next(depth);
  }

  private Sample leaf() {
    String text = pick(random.nextInt(3) == 0 ? List.of("p", "q") : PARTS);
    return arguments.containsKey(text)
        ? new Sample(PathExpr.parameter(text), arguments.get(text))
        : new Sample(PathExpr.literal(text), Path.of(text));
  }

  private Sample above(Sample a, int depth) {
    return switch (random.nextInt(7)) {
      case 0, 1 -> {
        Sample b = nextOrShared(random.nextBoolean() ? 0 : random.nextInt(depth));
        yield new Sample(a.deferred.join(b.deferred), a.eager.resolve(b.eager));
      }
      case 2, 3 -> new Sample(a.deferred.parent(), parent(a.eager));
      case 4, 5 -> {
        String suffix = pick(SUFFIXES);
        yield new Sample(a.deferred.withSuffix(suffix), withSuffix(a.eager, suffix));
      }
      default -> {
        String name = pick(NAMES);
        yield new Sample(a.deferred.withName(name), parent(a.eager).resolve(name));
      }
    };
  }

  private static Path parent(Path path) {
    return path.getParent() != null ? path.getParent() : Path.of(path.isAbsolute() ? "/" : "");
  }

  private static Path withSuffix(Path path, String suffix) {
    String name = path.getNameCount() == 0 ? "" : path.getFileName().toString();
    return name.matches("\\.{0,2}")
        ? path
        : parent(path).resolve(name.replaceFirst("(?<=.)\\.[^.]*$", "") + suffix);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
