package dev.regraft.processor.rule;

import dev.regraft.processor.ir.Op;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One copy of a rule: for-blocks make several.
 *
 * @param loopOps the operation of each for-block around it, by its variable
 * @param result a node, or null to decline
 * @param promised whether the arrow is {@code ~>}
 */
public record Variant(
    Map<String, Op> loopOps,
    Pattern pattern,
    Map<String, Binding> bindings,
    @Nullable Result guard,
    Result result,
    boolean promised) {
  /** Returns whether its guard or result reads the context or the topology. */
  public boolean readsState() {
    return result.readsState() || (guard != null && guard.readsState());
  }
}
