package dev.regraft.engine.internal.trace;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.internal.graph.ChildPath;
import dev.regraft.engine.internal.match.CompiledRule;
import dev.regraft.engine.internal.match.RuleList;
import dev.regraft.engine.internal.match.Trial;
import dev.regraft.engine.internal.pattern.Extractors;
import dev.regraft.engine.internal.pattern.FieldValues;
import dev.regraft.engine.internal.run.RunOptions;
import dev.regraft.engine.spi.IrAccess;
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
    return matcher.allRules().stream()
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
    if (rule.isScopeRule()) {
      return offerChildren(alone, observer);
    }
    N result =
        (alone ? rule.alone() : matcher)
            .offer(node, ctx, new RunOptions<>(matcher, null), root, observer);
    return result == null ? null : values().print(result);
  }

  /** Asks about each child, up to the first to which this rule alone gives a context. */
  private @Nullable String offerChildren(boolean alone, Consumer<Trial<N>> observer) {
    IrAccess<N> ir = matcher.schema().access();
    RunOptions<N> options = new RunOptions<>(matcher, null);
    for (ChildPath child : ChildPath.of(ir, ir.op(node), node)) {
      Object inner =
          rule.alone().offerChild(node, child, ctx, options, alone ? observer : trial -> {});
      if (inner != null) {
        if (!alone) {
          requireNonNull(matcher.scopes()).offerChild(node, child, ctx, options, observer);
        }
        // The context's own toString might print nodes, which overflows the stack on deep ones.
        return "a context to " + child.fields();
      }
    }
    return null;
  }
}
