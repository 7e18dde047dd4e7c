package dev.regraft.processor.resolve;

import dev.regraft.processor.parse.Definition;
import dev.regraft.processor.parse.PatternSyntax;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The use of a named pattern that is being resolved.
 *
 * @param suffix keeps the names in the body apart from all others
 * @param caller where the arguments are written; null if in the rule itself
 */
record Expansion(
    Definition definition,
    Map<String, PatternSyntax> arguments,
    String suffix,
    @Nullable Expansion caller) {
  boolean isWithin(Definition other) {
    return definition.equals(other) || (caller != null && caller.isWithin(other));
  }
}
