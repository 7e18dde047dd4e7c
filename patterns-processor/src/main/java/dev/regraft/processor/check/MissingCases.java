package dev.regraft.processor.check;

import dev.regraft.processor.ir.Op;
import dev.regraft.processor.rule.Pattern;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the nodes that no pattern of a function is sure to match. */
final class MissingCases {
  private static final long STEPS_TO_READ = 100_000;
  private static final long STEPS_PER_OPERATION = 500_000;

  private MissingCases() {}

  /**
   * Returns a pattern for an uncovered node of each operation that has one.
   *
   * @throws Undecided if that is too costly
   */
  static List<String> in(List<Pattern> patterns, Places places) {
    if (patterns.stream().anyMatch(pattern -> isFree(pattern, Conditions.repeatedIn(pattern)))) {
      return List.of();
    }
    Budget budget = new Budget();
    Map<Op, List<Formula>> escapes = new LinkedHashMap<>();
    places.ir.opsOf(places.root.type).forEach(op -> escapes.put(op, new ArrayList<>()));
    for (Pattern pattern : patterns) {
      budget.allow(STEPS_TO_READ);
      Pattern plain = withoutSearches(pattern, Conditions.repeatedIn(pattern));
      Formula escape;
      try {
        escape = Conditions.of(places, budget, plain, Conditions.Claim.SUFFICIENT).negated();
      } catch (Undecided e) {
        // Like a guarded rule, it covers nothing for certain.
        continue;
      }
      Set<Op> roots = pattern.rootOps();
      for (Op op : roots == null ? escapes.keySet() : roots) {
        escapes.getOrDefault(op, new ArrayList<>()).add(escape);
      }
    }
    List<String> missing = new ArrayList<>();
    escapes.forEach(
        (op, conditions) -> {
          budget.allow(STEPS_PER_OPERATION);
          Formula isOp = new Formula.Is(places.root, places.domains.setOf(List.of(op)));
          Facts facts = new Solver(places, budget).witness(isOp, conditions);
          if (facts != null) {
            missing.add(new Witness(places, facts).node(op, places.root));
          }
        });
    return missing;
  }

  /** Spells out the searches that cannot fail, which their conditions are too careful to see. */
  private static Pattern withoutSearches(Pattern pattern, Set<String> repeated) {
    Pattern plain =
        pattern.withInside(
            pattern.inside().stream().map(each -> withoutSearches(each, repeated)).toList());
    if (plain instanceof Pattern.Chained chain
        && chain.rest() != null
        && chain.items().size() <= 2
        && chain.inside().stream().allMatch(each -> isFree(each, repeated))) {
      return new Pattern.Node(List.of(chain.op()), false, List.of());
    } else if (plain instanceof Pattern.Sequence list) {
      List<Pattern> fixed =
          list.items().stream().filter(item -> !(item instanceof Pattern.Run)).toList();
      if (list.items().size() > fixed.size() + 1
          && list.items().stream().allMatch(each -> isFree(each, repeated))) {
        Pattern any = new Pattern.Run(new Pattern.Any(), new Pattern.Any());
        return new Pattern.Sequence(Stream.concat(fixed.stream(), Stream.of(any)).toList());
      }
    }
    return plain;
  }

  /** Returns whether a pattern matches anything. */
  private static boolean isFree(Pattern pattern, Set<String> repeated) {
    boolean isTransparent =
        pattern instanceof Pattern.Run
            || (pattern instanceof Pattern.Bind bind && !repeated.contains(bind.name()));
    return pattern instanceof Pattern.Any
        || (isTransparent && pattern.inside().stream().allMatch(each -> isFree(each, repeated)));
  }
}
