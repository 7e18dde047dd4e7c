package dev.regraft.examples.paths;

import dev.regraft.annotations.Ir;
import java.nio.file.Path;

/** A path that is computed later, when its parameters are known. */
@Ir
public sealed interface PathExpr {
  record Literal(Path value) implements PathExpr {}

  record Parameter(String name) implements PathExpr {}

  record Join(PathExpr base, PathExpr other) implements PathExpr {}

  record Parent(PathExpr path) implements PathExpr {}

  record WithSuffix(PathExpr path, String suffix) implements PathExpr {
    public WithSuffix {
      if (!suffix.isEmpty() && !Lexical.isSuffix(suffix)) {
        throw new IllegalArgumentException(
            "a suffix is empty or looks like .csv or .tar.gz, but got \"" + suffix + "\"");
      }
    }
  }

  record WithName(PathExpr path, Path name) implements PathExpr {
    public WithName {
      if (!Lexical.isSegment(name)) {
        throw new IllegalArgumentException(
            "a name is one relative segment, but got \"" + name + "\"");
      }
    }
  }

  static PathExpr literal(String path) {
    return new Literal(Path.of(path));
  }

  static PathExpr parameter(String name) {
    return new Parameter(name);
  }

  /** As {@link Path#resolve}: an absolute {@code other} wins, and an empty one changes nothing. */
  default PathExpr join(PathExpr other) {
    return new Join(this, other);
  }

  default PathExpr join(String other) {
    return join(literal(other));
  }

  /** Drops the last segment. The root and the empty path are their own parents. */
  default PathExpr parent() {
    return new Parent(this);
  }

  /** Replaces the last suffix of the file name. The root, "", "." and ".." have no file name. */
  default PathExpr withSuffix(String suffix) {
    return new WithSuffix(this, suffix);
  }

  /** Gives the path called {@code name} in the same parent. */
  default PathExpr withName(String name) {
    return new WithName(this, Path.of(name));
  }
}
