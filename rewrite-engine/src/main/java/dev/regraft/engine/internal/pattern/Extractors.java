package dev.regraft.engine.internal.pattern;

import org.jspecify.annotations.Nullable;

/** The extractors of a rule set or of a function. */
@FunctionalInterface
public interface Extractors {
  /** As {@link dev.regraft.engine.spi.RuleTable#extract}. */
  @Nullable Object @Nullable [] extract(int extractor, @Nullable Object subject) throws Exception;
}
