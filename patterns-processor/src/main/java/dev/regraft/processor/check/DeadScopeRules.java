package dev.regraft.processor.check;

import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.rule.CheckedRule;
import dev.regraft.processor.rule.Mark;
import dev.regraft.processor.rule.Variant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the scope rules that never give a context. Only rules that mark the same child compete. */
final class DeadScopeRules {
  private DeadScopeRules() {}

  static List<DeadRules.Finding> in(List<CheckedRule> rules, Places places) {
    Map<Span, List<DeadRules.Finding>> byRule = new HashMap<>();
    for (String path : rules.stream().flatMap(rule -> pathsOf(rule).stream()).distinct().toList()) {
      for (DeadRules.Finding dead :
          DeadRules.in(marking(path, rules), places, /* rewrites= */ false)) {
        // The analysis knows nothing of which element of a list is marked.
        boolean isSure =
            !path.contains("[]")
                || dead.covers().stream()
                    .allMatch(cover -> pathsOf(cover).contains(Mark.ANY_CHILD));
        if (isSure && pathsOf(dead.rule()).contains(path)) {
          byRule.computeIfAbsent(dead.rule().span(), key -> new ArrayList<>()).add(dead);
        }
      }
    }
    List<DeadRules.Finding> findings = new ArrayList<>();
    for (CheckedRule rule : rules) {
      List<DeadRules.Finding> ofPaths = byRule.getOrDefault(rule.span(), List.of());
      if (ofPaths.size() == pathsOf(rule).size()) {
        List<Span> covers =
            ofPaths.stream()
                .flatMap(dead -> dead.covers().stream())
                .map(CheckedRule::span)
                .toList();
        findings.add(
            new DeadRules.Finding(
                rule, rules.stream().filter(other -> covers.contains(other.span())).toList()));
      }
    }
    return findings;
  }

  private static List<String> pathsOf(CheckedRule rule) {
    return rule.variants().stream().map(copy -> Mark.pathIn(copy.pattern())).distinct().toList();
  }

  /** Returns the rules that mark a path, each with just those of its copies. */
  private static List<CheckedRule> marking(String path, List<CheckedRule> rules) {
    List<CheckedRule> marking = new ArrayList<>();
    for (CheckedRule rule : rules) {
      List<Variant> copies = rule.variants().stream().filter(copy -> marks(copy, path)).toList();
      if (!copies.isEmpty()) {
        marking.add(new CheckedRule(rule.name(), rule.owner(), rule.place(), rule.span(), copies));
      }
    }
    return marking;
  }

  private static boolean marks(Variant copy, String path) {
    String own = Mark.pathIn(copy.pattern());
    return own.equals(path) || own.equals(Mark.ANY_CHILD);
  }
}
