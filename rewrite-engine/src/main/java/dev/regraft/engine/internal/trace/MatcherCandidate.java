package dev.regraft.engine.internal.trace;

import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.internal.match.CompiledRule;
import dev.regraft.engine.internal.match.RuleList;
import dev.regraft.engine.internal.match.Trial;
import dev.regraft.engine.internal.pattern.Extractors;
import dev.regraft.engine.internal.pattern.FieldValues;
import dev.regraft.engine.internal.run.RunOptions;
import dev.regraft.engine.spi.Shape;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A rule of {@code matcher}, for a node of the graph below {@code root}. */
public record MatcherCandidate<N>(
    RuleList<N> matcher, CompiledRule<N> rule, N node, @Nullable Object ctx, N root)
    implements Candidate<N> {
  /** Returns every rule of a matcher. */
  public static <N> Stream<Candidate<N>> allOf(
      RuleList<N> matcher, N node, @Nullable Object ctx, N root) {
    return matcher.rules().stream()
        .map(rule -> new MatcherCandidate<>(matcher, rule, node, ctx, root));
  }

  @Override
  public RuleInfo info() {
    return rule.info();
  }

  @Override
  public Shape shape() {
    return rule.shape();
  }

  @Override
  public Extractors extractors() {
    return rule.table()::extract;
  }

  @Override
  public FieldValues<N> values() {
    return new FieldValues<>(rule.table().ir(), rule.table().otherIrs());
  }

  @Override
  public @Nullable String offer(boolean alone, Consumer<Trial<N>> observer) {
    N result =
        (alone ? rule.alone() : matcher)
            .offer(node, ctx, new RunOptions<>(matcher, null), root, observer);
    return result == null ? null : values().print(result);
  }
}
