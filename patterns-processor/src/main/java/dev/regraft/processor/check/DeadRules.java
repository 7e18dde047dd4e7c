package dev.regraft.processor.check;

import dev.regraft.processor.check.Conditions.Claim;
import dev.regraft.processor.rule.CheckedRule;
import dev.regraft.processor.rule.Pattern;
import dev.regraft.processor.rule.Variant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds the rules whose every match is taken by earlier rules that have no guard, say ~>, and
 * change the node.
 */
final class DeadRules {
  private static final int STEPS_TO_READ = 4_000;
  private static final int STEPS_PER_COVER = 32;

  /** A rule that never fires, and the rules in its way; none if it matches nothing at all. */
  record Finding(CheckedRule rule, List<CheckedRule> covers) {}

  /** A copy of a rule that is sure to fire, and a condition that every node it misses meets. */
  private record Cover(int rule, Formula escape) {}

  private final Places places;
  private final Budget budget = new Budget();
  private final Solver solver;
  private final RuleIndex<Cover> covers = new RuleIndex<>();

  /** A node can avoid any other literal that the rule in question does not mention. */
  private final Set<Object> negatedLiterals = new HashSet<>();

  /** Finds a plain duplicate however large it is. */
  private final Map<Formula, Integer> firstWith = new HashMap<>();

  /** Whether the rules rewrite, so that a result which equals the node does not count. */
  private final boolean rewrites;

  private DeadRules(Places places, boolean rewrites) {
    this.rewrites = rewrites;
    this.places = places;
    solver = new Solver(places, budget);
  }

  static List<Finding> in(List<CheckedRule> rules, Places places, boolean rewrites) {
    DeadRules analysis = new DeadRules(places, rewrites);
    List<Finding> findings = new ArrayList<>();
    for (int i = 0; i < rules.size(); i++) {
      CheckedRule rule = rules.get(i);
      List<@Nullable Formula> matches = new ArrayList<>();
      for (Variant copy : rule.variants()) {
        matches.add(
            analysis.read(
                () -> Conditions.of(places, analysis.budget, copy.pattern(), Claim.NECESSARY)));
      }
      SortedSet<Integer> covering = analysis.covering(rule.variants(), matches);
      if (covering != null) {
        findings.add(new Finding(rule, covering.stream().map(rules::get).toList()));
        continue;
      }
      for (int copy = 0; copy < matches.size(); copy++) {
        analysis.addCover(i, rule.variants().get(copy), matches.get(copy));
      }
    }
    return findings;
  }

  private @Nullable Formula read(Supplier<Formula> condition) {
    try {
      budget.allow(STEPS_TO_READ);
      return condition.get();
    } catch (Undecided e) {
      return null;
    }
  }

  private void addCover(int rule, Variant variant, @Nullable Formula matches) {
    if (variant.isGuarded() || !variant.promised()) {
      return;
    }
    UnchangedResults unchanged = new UnchangedResults(places, variant);
    boolean alwaysChanges = !rewrites || !unchanged.arePossible();
    Formula certain =
        read(
            () ->
                alwaysChanges
                    ? Conditions.of(places, budget, variant.pattern(), Claim.SUFFICIENT)
                    : Conditions.changing(places, budget, unchanged));
    if (certain != null) {
      covers.add(variant.pattern(), new Cover(rule, certain.negated()));
      addLiterals(variant.pattern(), false, negatedLiterals);
    }
    if (certain != null && matches != null && alwaysChanges) {
      firstWith.putIfAbsent(matches, rule);
    }
  }

  /** Returns the rules that cover all copies of a rule, or null if some copy may fire. */
  private @Nullable SortedSet<Integer> covering(
      List<Variant> copies, List<@Nullable Formula> matches) {
    SortedSet<Integer> rules = new TreeSet<>();
    for (int i = 0; i < copies.size(); i++) {
      Formula match = matches.get(i);
      List<Integer> found = match == null ? null : covering(match, copies.get(i).pattern());
      if (found == null) {
        return null;
      }
      rules.addAll(found);
    }
    return rules;
  }

  private @Nullable List<Integer> covering(Formula match, Pattern pattern) {
    Integer twin = firstWith.get(match);
    if (twin != null) {
      return List.of(twin);
    }
    Set<Object> literals = new HashSet<>(negatedLiterals);
    addLiterals(pattern, true, literals);
    List<Cover> candidates = covers.at(pattern.rootOps(), literals);
    budget.allow(STEPS_TO_READ + (long) STEPS_PER_COVER * candidates.size());
    List<Cover> needed = blocking(match, candidates);
    if (needed == null) {
      return null;
    }
    for (Cover suspect : needed.stream().sorted((a, b) -> b.rule - a.rule).toList()) {
      List<Cover> others = needed.stream().filter(cover -> cover.rule != suspect.rule).toList();
      List<Cover> fewer = others.size() == needed.size() ? null : blocking(match, others);
      needed = fewer == null ? needed : fewer;
    }
    return needed.stream().map(Cover::rule).toList();
  }

  /** Adds the literals under a negation, or all of them. */
  private static void addLiterals(Pattern pattern, boolean all, Set<Object> found) {
    if (all && pattern instanceof Pattern.Literal literal && literal.key() != null) {
      found.add(literal.key());
    }
    pattern
        .inside()
        .forEach(inner -> addLiterals(inner, all || pattern instanceof Pattern.Not, found));
  }

  private @Nullable List<Cover> blocking(Formula match, List<Cover> candidates) {
    try {
      return solver.blocking(match, candidates, Cover::escape);
    } catch (Undecided e) {
      return null;
    }
  }
}
