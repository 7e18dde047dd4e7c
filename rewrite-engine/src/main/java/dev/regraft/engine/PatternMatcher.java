package dev.regraft.engine;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.internal.match.CompiledRule;
import dev.regraft.engine.internal.match.HandWrittenRule;
import dev.regraft.engine.internal.match.RuleList;
import dev.regraft.engine.internal.match.RuleListHandle;
import dev.regraft.engine.internal.run.RunOptions;
import dev.regraft.engine.spi.RuleTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An ordered list of rules over the IR {@code N}. It is immutable and thread-safe.
 *
 * @param <C> the context that the rules need; {@code Object} if they need none
 */
@SuppressWarnings("exports") // The superclass has no members that users can see.
public final class PatternMatcher<N, C extends @Nullable Object> extends RuleListHandle<N> {
  /** A rule that is written by hand. */
  @FunctionalInterface
  public interface Body<N, C extends @Nullable Object> {
    /** Returns the replacement of {@code node}, or null to decline. */
    @Nullable N apply(N node, C ctx) throws Exception;
  }

  private final IrType<N> ir;

  /** Spares small runs making one. Threads may race to set it, since it is immutable. */
  @Nullable Rewriter<N, C> plainRewriter;

  private PatternMatcher(IrType<N> ir, RuleList<N> rules) {
    super(rules);
    this.ir = ir;
  }

  /** For generated code: the rules of a table, after those that each included set declares. */
  @SafeVarargs
  public static <N, C extends @Nullable Object> PatternMatcher<N, C> of(
      RuleTable<N, C> table, PatternMatcher<N, ? super C>... included) {
    List<RuleList<N>> earlier = new ArrayList<>();
    for (PatternMatcher<N, ? super C> matcher : included) {
      earlier.add(RuleList.of(matcher));
    }
    return new PatternMatcher<>(table.ir(), RuleList.including(table.ir().schema, earlier, table));
  }

  /** Returns a matcher of one hand-written rule, which declines with null. */
  public static <N> PatternMatcher<N, Object> of(
      IrType<N> ir, String name, Function<N, ? extends @Nullable N> rule) {
    requireNonNull(rule, "rule");
    return of(HandWrittenRule.<N, Object>of(ir, name, (node, ctx) -> rule.apply(node), 0));
  }

  /** Returns a matcher of one hand-written rule that takes a context. */
  public static <N, C extends @Nullable Object> PatternMatcher<N, C> of(
      IrType<N> ir, String name, Body<N, C> rule) {
    requireNonNull(rule, "rule");
    return of(HandWrittenRule.<N, C>of(ir, name, rule::apply, RuleTable.CONTEXT));
  }

  /** Returns a matcher without rules. */
  public static <N> PatternMatcher<N, Object> empty(IrType<N> ir) {
    return new PatternMatcher<>(ir, RuleList.empty(ir.schema));
  }

  /** Returns all the rules of this matcher, and then all those of {@code other}. */
  public <D extends C> PatternMatcher<N, D> plus(PatternMatcher<N, ? super D> other) {
    requireSameIr(other);
    return new PatternMatcher<>(ir, RuleList.of(this).plus(RuleList.of(other)));
  }

  /**
   * Returns this matcher less every rule that has one of these names.
   *
   * @throws IllegalArgumentException if it has no rule of such a name
   */
  public PatternMatcher<N, C> without(String... names) {
    Set<String> unwanted = new HashSet<>(Arrays.asList(names));
    Set<String> unknown = new TreeSet<>(unwanted);
    RuleList<N> kept = RuleList.of(this).without(unwanted, unknown);
    if (!unknown.isEmpty()) {
      throw new IllegalArgumentException("no rule is named " + unknown + " in " + this);
    }
    return new PatternMatcher<>(ir, kept);
  }

  /** Returns the rules, in the order in which they are tried. The scope rules come last. */
  public List<RuleInfo> rules() {
    return RuleList.of(this).allRules().stream().map(CompiledRule::info).toList();
  }

  /** Returns the IR of the rules. */
  public IrType<N> ir() {
    return ir;
  }

  /**
   * Offers just this node to the rules, and returns the first result, or null if all decline.
   *
   * @param ctx the context; anything, if the rules need none
   */
  public @Nullable N apply(N node, C ctx) {
    return RuleList.of(this).offer(node, ctx, RunOptions.of(Rewriter.of(this)));
  }

  void requireSameIr(PatternMatcher<N, ?> other) {
    if (other.ir != ir) {
      throw new IllegalArgumentException(
          "the matchers describe their nodes with different IRs: " + this + " and " + other);
    }
  }

  @Override
  public String toString() {
    List<String> names = rules().stream().map(RuleInfo::name).toList();
    int shown = Math.min(names.size(), 40);
    return "PatternMatcher"
        + names.subList(0, shown)
        + (shown < names.size() ? " and " + (names.size() - shown) + " more" : "");
  }
}
