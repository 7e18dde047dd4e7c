package dev.regraft.processor.rule;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The {@code ^} of a scope rule. In a {@link Pattern} it is a name that no expression can read, so
 * that only the phases which care where the child stands need to know of it.
 */
public final class Mark {
  /** The path of a {@code ^} that is the whole pattern, and marks each child of any node. */
  public static final String ANY_CHILD = "*";

  private static final String SIGN = "^";

  private Mark() {}

  /** Returns the mark of the child at a path, as the engine's {@code Match.childPath} gives it. */
  public static Pattern at(String path) {
    return new Pattern.Bind(SIGN + path, new Pattern.Any());
  }

  public static boolean is(Pattern pattern) {
    return pattern instanceof Pattern.Bind bind && bind.name().startsWith(SIGN);
  }

  /** Returns the path of the one mark in a copy of a scope rule. */
  public static String pathIn(Pattern pattern) {
    return requireNonNull(find(pattern));
  }

  private static @Nullable String find(Pattern pattern) {
    return is(pattern)
        ? ((Pattern.Bind) pattern).name().substring(SIGN.length())
        : pattern.inside().stream()
            .map(Mark::find)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
  }
}
