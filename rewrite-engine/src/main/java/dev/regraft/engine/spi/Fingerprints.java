package dev.regraft.engine.spi;

/** Stops a matcher that holds a copy of rules or named patterns which have changed since. */
public final class Fingerprints {
  private Fingerprints() {}

  /**
   * Compares the fingerprint that a matcher was generated against with the current one.
   *
   * @param source the generated class of what the matcher copied from
   */
  public static void require(Class<?> matcher, Class<?> source, String copied, String current) {
    if (!copied.equals(current)) {
      throw new IncompatibleClassChangeError(
          "%s is stale, since the rules or named patterns of %s have changed; compile the rule set of %s again"
              .formatted(matcher.getName(), source.getName(), matcher.getSimpleName()));
    }
  }
}
