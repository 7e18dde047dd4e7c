package dev.regraft.processor.rule;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One copy of a rule: for-blocks make several.
 *
 * @param result a node, or null to decline
 * @param promised whether the arrow is {@code ~>}
 */
public record Variant(
    Pattern pattern,
    Map<String, Binding> bindings,
    @Nullable Result guard,
    Result result,
    boolean promised) {}
