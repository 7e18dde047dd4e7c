package dev.regraft.engine.internal.match;

import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.internal.graph.Schema;
import dev.regraft.engine.spi.RuleTable;
import dev.regraft.engine.spi.ScopeTable;
import dev.regraft.engine.spi.Shape;

/**
 * One rule of a matcher.
 *
 * @param number its number in the table
 */
public record CompiledRule<N>(Schema<N> schema, RuleTable<N, ?> table, int number) {
  /** Returns a list of just this rule. */
  public RuleList<N> alone() {
    return RuleList.single(schema, table, number);
  }

  /** Returns its name and place. */
  public RuleInfo info() {
    return table.info(number);
  }

  /** Returns its pattern. */
  public Shape shape() {
    return table.source(number).shape();
  }

  /** Returns whether its rule set declares a context. */
  public boolean needsContext() {
    return (table.needs() & RuleTable.CONTEXT) != 0;
  }

  /** Returns whether it gives a child a context, and not a node a replacement. */
  public boolean isScopeRule() {
    return table instanceof ScopeTable<?, ?>;
  }

  /** Returns whether it may read the context or count uses. */
  public boolean readsState() {
    return table.readsState(number);
  }
}
