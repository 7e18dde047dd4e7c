package dev.regraft.engine.probe;

import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.spi.RuleTable;
import dev.regraft.engine.spi.Shape;
import java.util.function.Supplier;

/**
 * One rule of a matcher.
 *
 * @param number its number in the table
 * @param alone makes a matcher of just this rule
 */
public record CompiledRule<N>(
    RuleTable<N, ?> table, int number, Supplier<PatternMatcher<N, ?>> alone) {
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
}
