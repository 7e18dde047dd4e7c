package dev.regraft.processor.check;

import static java.util.Objects.requireNonNullElse;

import dev.regraft.processor.rule.CheckedRule;
import dev.regraft.processor.rule.Clause;
import dev.regraft.processor.rule.Mark;
import dev.regraft.processor.rule.Pattern;
import dev.regraft.processor.rule.Result;
import dev.regraft.processor.rule.Variant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the rules that repeat the pattern and the guard of an earlier one, whatever they call their
 * bindings. A rule that may decline is repeated only by one that also has its result.
 */
final class Duplicates {
  record Finding(CheckedRule rule, CheckedRule earlier) {}

  /** Each name that matters, by the order in which the pattern binds them. */
  private final Map<String, Integer> numbers = new HashMap<>();

  /** How often the pattern binds each name, and the expressions read it. */
  private final Map<String, Integer> mentions = new HashMap<>();

  private Duplicates() {}

  static List<Finding> in(List<CheckedRule> rules) {
    Map<Object, CheckedRule> firstWith = new HashMap<>();
    List<Finding> findings = new ArrayList<>();
    for (CheckedRule rule : rules) {
      List<CheckedRule> earlier = new ArrayList<>();
      Map<Object, CheckedRule> own = new HashMap<>();
      for (Variant variant : rule.variants()) {
        Object head = key(variant, false);
        Object whole = key(variant, true);
        Stream.ofNullable(firstWith.getOrDefault(head, firstWith.get(whole))).forEach(earlier::add);
        boolean mayDecline = !variant.promised() && !variant.result().isExactBuild();
        own.put(mayDecline ? whole : head, rule);
      }
      if (earlier.size() == rule.variants().size()) {
        findings.add(new Finding(rule, earlier.get(0)));
      }
      own.forEach(firstWith::putIfAbsent);
    }
    return findings;
  }

  private static Object key(Variant variant, boolean withResult) {
    // A let that no guard follows is a part of the result.
    int count = variant.clauses().size();
    while (count > 0 && !variant.clauses().get(count - 1).isGuard()) {
      count--;
    }
    List<Result> expressions =
        variant.expressions().limit(withResult ? Long.MAX_VALUE : count).toList();
    List<Boolean> guards = variant.clauses().stream().limit(count).map(Clause::isGuard).toList();
    Duplicates keys = new Duplicates();
    keys.count(variant.pattern());
    expressions.stream()
        .flatMap(Result::parts)
        .forEach(
            part -> {
              if (part instanceof Result.Bound bound) {
                keys.mentions.merge(bound.name(), 1, Integer::sum);
              }
            });
    return List.of(
        withResult,
        guards,
        keys.of(variant.pattern()),
        expressions.stream().map(keys::of).toList());
  }

  private void count(Pattern pattern) {
    if (pattern instanceof Pattern.Bind bind) {
      mentions.merge(bind.name(), 1, Integer::sum);
    }
    pattern.inside().forEach(this::count);
  }

  private int number(String name) {
    return numbers.computeIfAbsent(name, key -> numbers.size());
  }

  private Object of(Pattern pattern) {
    if (Mark.is(pattern)) {
      return pattern;
    } else if (pattern instanceof Pattern.Bind bind) {
      return mentions.getOrDefault(bind.name(), 0) == 1
          ? of(bind.inner())
          : List.of(number(bind.name()), of(bind.inner()));
    } else if (pattern instanceof Pattern.Literal literal) {
      return List.of(Pattern.Literal.class, requireNonNullElse(literal.key(), literal.value()));
    } else if (pattern instanceof Pattern.Node node) {
      return of(node);
    }
    Object own = "";
    if (pattern instanceof Pattern.Extract extract) {
      own = extract.extractor().key();
    } else if (pattern instanceof Pattern.Chained chain) {
      own = List.of(chain.op(), chain.items().size());
    } else if (pattern instanceof Pattern.Unordered list) {
      own = list.items().size();
    }
    return List.of(pattern.getClass(), own, pattern.inside().stream().map(this::of).toList());
  }

  private Object of(Pattern.Node node) {
    Map<String, Object> fields = new HashMap<>();
    node.parts().stream()
        .sorted(Comparator.comparing(Pattern.Part::field))
        .forEachOrdered(part -> fields.put(part.field(), of(part.pattern())));
    fields.values().removeIf(of(new Pattern.Any())::equals);
    return List.of(Set.copyOf(node.ops()), node.anyOrder(), fields);
  }

  private Object of(Result result) {
    if (result instanceof Result.Bound bound) {
      return number(bound.name());
    } else if (result instanceof Result.Java || result instanceof Result.Constant) {
      return result.asOperand().replace(part -> part instanceof Result inner ? of(inner) : part);
    }
    Object own = "";
    if (result instanceof Result.Build build) {
      own = build.op();
    } else if (result instanceof Result.ListOf list) {
      own = list.items().stream().map(Result.Item::kind).toList();
    } else if (result instanceof Result.Chain chain) {
      own = List.of(chain.op(), chain.items().stream().map(Result.Item::kind).toList());
    } else if (result instanceof Result.MethodCall call) {
      own = call.method();
    } else if (result instanceof Result.Local local) {
      own = local.number();
    } else if (result instanceof Result.Copied copied) {
      own = copied.field();
    } else if (result instanceof Result.Cast cast) {
      own = cast.type().toString();
    }
    return List.of(result.getClass(), own, result.inside().stream().map(this::of).toList());
  }
}
