package dev.regraft.engine.internal.match;

import dev.regraft.engine.spi.Match;
import dev.regraft.engine.spi.RuleTable;
import dev.regraft.engine.spi.ScopeTable;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * One rule table within a matcher.
 *
 * @param firstRule the number that the matcher gives to the table's first rule
 * @param leftOut the rules that are switched off, by the table's numbers
 */
record Part<N>(RuleTable<N, ?> table, int firstRule, BitSet leftOut) {
  Part<N> movedBy(int rules) {
    return new Part<>(table, firstRule + rules, leftOut);
  }

  boolean hasEqualities() {
    int rule = leftOut.nextClearBit(0);
    while (rule < table.size() && !table.isEquality(rule)) {
      rule = leftOut.nextClearBit(rule + 1);
    }
    return rule < table.size();
  }

  // The signatures of PatternMatcher have checked the type of the context.
  @SuppressWarnings({"unchecked", "NullAway"})
  RuleTable<N, @Nullable Object> untypedTable() {
    return (RuleTable<N, @Nullable Object>) table;
  }

  // NullAway does not read the nullness of a type argument.
  @SuppressWarnings("NullAway")
  @Nullable N apply(int op, N node, @Nullable Object ctx, Match<N> match) throws Exception {
    return untypedTable().apply(op, node, ctx, match);
  }

  /** Like {@link #apply}, for a part of a list of scope rules. */
  @SuppressWarnings("NullAway")
  @Nullable Object contextOf(int op, N node, @Nullable Object ctx, Match<N> match)
      throws Exception {
    return ((ScopeTable<N, @Nullable Object>) untypedTable()).contextOf(op, node, ctx, match);
  }
}
