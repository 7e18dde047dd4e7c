package dev.regraft.engine.internal.match;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.IrType;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.spi.Match;
import dev.regraft.engine.spi.RuleSource;
import dev.regraft.engine.spi.RuleTable;
import org.jspecify.annotations.Nullable;

/** One rule that is a function. */
public final class HandWrittenRule<N, C extends @Nullable Object> extends RuleTable<N, C> {
  /** Returns the replacement of a node, or null to decline. */
  public interface Body<N, C extends @Nullable Object> {
    @Nullable N apply(N node, C ctx) throws Exception;
  }

  private final RuleInfo info;
  private final Body<N, C> body;
  private final boolean equalResultDeclines;

  private HandWrittenRule(
      IrType<N> ir, String name, Body<N, C> body, int needs, boolean equalResultDeclines) {
    super(ir, 1, UNBOUNDED, needs, ANY);
    this.info = new RuleInfo(requireNonNull(name, "name"), "", "", name);
    this.body = body;
    this.equalResultDeclines = equalResultDeclines;
  }

  public static <N, C extends @Nullable Object> RuleTable<N, C> of(
      IrType<N> ir, String name, Body<N, C> body, int needs) {
    return new HandWrittenRule<>(ir, name, body, needs, true);
  }

  /** For a single pass, where mapping a node to itself shields it, and cannot loop. */
  public static <N, C extends @Nullable Object> RuleTable<N, C> keepingEqualResults(
      IrType<N> ir, String name, Body<N, C> body) {
    return new HandWrittenRule<>(ir, name, body, 0, false);
  }

  @Override
  public @Nullable N apply(int op, N node, C ctx, Match<N> match) throws Exception {
    N result = match.tries(0) ? body.apply(node, ctx) : null;
    return equalResultDeclines && match.equal(result, node) ? null : result;
  }

  @Override
  public RuleSource source(int rule) {
    return new RuleSource(info, "_");
  }
}
