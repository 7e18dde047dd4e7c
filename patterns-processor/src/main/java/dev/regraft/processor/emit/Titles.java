package dev.regraft.processor.emit;

import static java.util.Objects.requireNonNull;

import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.rule.CheckedRule;
import dev.regraft.processor.rule.Pattern;
import dev.regraft.processor.tree.Decision;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words for rules and operations in the names of a matcher's members. */
final class Titles {
  private static final int LISTED_OPERATIONS = 3;

  private final List<String> titles = new ArrayList<>();
  private final int first;

  /**
   * A rule goes by its name, or else by its operations. If that is not enough, its place follows.
   */
  Titles(List<CheckedRule> rules, int first) {
    this.first = first;
    List<String> plain = rules.stream().map(Titles::plain).toList();
    Map<String, Long> counts =
        plain.stream().collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
    for (CheckedRule rule : rules) {
      String title = plain.get(titles.size());
      String place =
          rule.isNamed()
              ? "Of" + Names.of(rule.owner())
              : "At" + Names.capitalized(rule.place().replace(" ", ""));
      titles.add(requireNonNull(counts.get(title)) == 1 ? title : title + place);
    }
  }

  private static String plain(CheckedRule rule) {
    if (rule.isNamed()) {
      return Names.capitalized(rule.name());
    }
    String operations =
        rule.variants().stream()
            .limit(1)
            .flatMap(variant -> operations(variant.pattern()))
            .limit(LISTED_OPERATIONS)
            .collect(Collectors.joining());
    return operations.isEmpty() ? "AnyNode" : operations;
  }

  private static Stream<String> operations(Pattern pattern) {
    Stream<String> inside = pattern.inside().stream().flatMap(Titles::operations);
    if (pattern instanceof Pattern.Node node) {
      return Stream.concat(Stream.of(of(node.ops())), inside);
    } else if (pattern instanceof Pattern.Chained chain) {
      return Stream.concat(Stream.of(chain.op() + "Chain"), inside);
    }
    return pattern instanceof Pattern.Not ? Stream.empty() : inside;
  }

  String of(int rule) {
    return titles.get(rule - first);
  }

  static String of(Collection<Op> ops) {
    if (ops.size() <= LISTED_OPERATIONS) {
      return ops.stream().map(Op::name).collect(Collectors.joining("Or"));
    }
    Op any = ops.iterator().next();
    return ops.stream().allMatch(op -> op.owner() == any.owner())
        ? any.owner().name()
        : any + "AndOthers";
  }

  /** Returns {@code name}, and then longer ones that say which rules a decision tries. */
  List<String> after(String name, Decision decision) {
    List<Integer> rules = decision.fires().map(Decision.Fire::rule).toList();
    if (rules.isEmpty()) {
      return List.of(name + "For" + of(decision.firstRule().orElse(0)));
    }
    String from = name + "From" + of(rules.get(0));
    return List.of(name, from, from + "To" + of(rules.get(rules.size() - 1)));
  }

  /** Returns names for a case that for-blocks share, which lies in the method {@code stem}. */
  List<String> ofSharedCase(List<Decision.Fire> fires, String stem) {
    String rules =
        fires.stream()
            .map(fire -> of(fire.rule()))
            .distinct()
            .limit(2)
            .collect(Collectors.joining("Or"));
    return List.of("match" + rules, stem + "For" + rules);
  }

  /** Returns names for the method that these copies of one rule share. */
  List<String> ofRuleMethod(List<Method> copies) {
    Decision.Fire fire = requireNonNull(copies.get(0).fire);
    String name = "try" + of(fire.rule());
    if (fire.source().variants().size() == 1) {
      return List.of(name);
    }
    long variants =
        copies.stream()
            .map(copy -> requireNonNull(copy.fire).variant().loopOps())
            .distinct()
            .count();
    return variants == fire.source().variants().size()
        ? List.of(name)
        : List.of(name + "For" + of(fire.variant().loopOps().values()));
  }
}
