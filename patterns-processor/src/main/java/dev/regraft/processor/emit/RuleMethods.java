package dev.regraft.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import dev.regraft.processor.diagnostic.Limits;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.rule.CheckedRuleSet;
import dev.regraft.processor.tree.Decision;
import dev.regraft.processor.tree.Value;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The methods of the rules in a tree. A set's matcher holds those of its own rules, and matchers in
 * its package that include the set call them there. So their names and parameters must depend on
 * that set alone.
 */
final class RuleMethods {
  /** How to fire a rule at one place in the tree. */
  record Call(Copies.Shared callee, List<Value> arguments) {}

  /**
   * Where a method stands.
   *
   * @param home the matcher that holds it, or null for the one that is being written
   */
  record Entry(String name, CheckedRuleSet set, @Nullable ClassName home) {}

  private final IdentityHashMap<Decision.Fire, Call> calls = new IdentityHashMap<>();
  private final Map<Method, Entry> entries = new LinkedHashMap<>();

  RuleMethods(Statics statics, List<Decision.Fire> fires, Variables variables, Copies copies) {
    Identifiers local = new Identifiers(Set.of());
    List<Statics.Part> parts = new ArrayList<>(statics.parts);
    // The set itself is the last part, and has the first choice of names.
    parts.add(0, parts.remove(parts.size() - 1));
    for (Statics.Part part : parts) {
      Identifiers names = part.home() == null ? local : new Identifiers(Set.of());
      Titles titles = new Titles(part.set().rules(), part.first());
      List<RuleEmitter.Use> uses =
          fires.stream()
              .filter(fire -> part.has(fire.rule()))
              .map(fire -> RuleEmitter.emit(statics, variables, fire))
              .toList();
      Map<Method, Copies.Shared> shared =
          copies.merge(uses.stream().map(RuleEmitter.Use::method).toList(), titles::ofRuleMethod);
      for (RuleEmitter.Use use : uses) {
        Decision.Fire fire = requireNonNull(use.method().fire);
        Copies.Shared callee = requireNonNull(shared.get(use.method()));
        Limits.check(
            fire.source().span(),
            callee.method().parameters.size(),
            Limits.LIVE_VALUES,
            "values in play at once");
        calls.put(fire, new Call(callee, use.arguments()));
        entries.computeIfAbsent(
            callee.method(),
            method -> {
              String name = method.names.get(0);
              String longer = name + "Of" + Names.of(part.set().declaration());
              return new Entry(names.first(List.of(name, longer)), part.set(), part.home());
            });
      }
    }
  }

  Call at(Decision.Fire fire) {
    return requireNonNull(calls.get(fire));
  }

  Map<Method, Entry> entries() {
    return entries;
  }
}
