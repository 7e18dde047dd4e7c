package dev.regraft.processor.check;

import dev.regraft.processor.check.Ways.Scope;
import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.rule.Arrangements;
import dev.regraft.processor.rule.Extractor;
import dev.regraft.processor.rule.Pattern;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Turns a pattern into the condition under which it matches. The condition is exact, but for
 * searches in lists and chains, where it errs on the side that its {@link Claim} allows.
 */
record Conditions(Places places, Budget budget, Set<String> repeated, Claim claim) {
  /** What the condition must be good for. */
  enum Claim {
    /** It holds whenever the pattern matches. */
    NECESSARY,
    /** The pattern matches whenever it holds. */
    SUFFICIENT,
    /** Both, which no search can offer. */
    EXACT
  }

  static Formula of(Places places, Budget budget, Pattern pattern, Claim claim) {
    return new Conditions(places, budget, repeatedIn(pattern), claim)
        .match(pattern, places.root, Scope.EMPTY)
        .close();
  }

  /** Returns a condition under which a rule is sure to match with a result that is another node. */
  static Formula changing(Places places, Budget budget, UnchangedResults unchanged) {
    Pattern pattern = unchanged.variant().pattern();
    Set<String> compared = new HashSet<>(repeatedIn(pattern));
    compared.addAll(unchanged.names());
    Scope scope = Scope.EMPTY.postponing(bound -> unchanged.condition(bound.names()).negated());
    return new Conditions(places, budget, compared, Claim.SUFFICIENT)
        .match(pattern, places.root, scope)
        .close();
  }

  static Set<String> repeatedIn(Pattern pattern) {
    return occurrences(pattern).entrySet().stream()
        .filter(name -> name.getValue() > 1)
        .map(Map.Entry::getKey)
        .collect(Collectors.toSet());
  }

  private static Map<String, Integer> occurrences(Pattern pattern) {
    Map<String, Integer> counts = new HashMap<>();
    if (pattern instanceof Pattern.Bind bind) {
      counts.put(bind.name(), 1);
    }
    for (Pattern inner : pattern.inside()) {
      occurrences(inner)
          .forEach(
              (name, count) ->
                  counts.merge(
                      name, count, pattern instanceof Pattern.Or ? Integer::max : Integer::sum));
    }
    return counts;
  }

  Ways match(Pattern pattern, Place place, Scope scope) {
    budget.spend();
    if (pattern instanceof Pattern.Bind bind) {
      return bind(bind.name(), place, scope).then(next -> match(bind.inner(), place, next));
    } else if (pattern instanceof Pattern.Literal literal) {
      return Ways.of(scope, literal(literal, place));
    } else if (pattern instanceof Pattern.Node node) {
      return Ways.of(scope, isOneOf(node.ops(), place)).then(next -> fields(node, place, next));
    } else if (pattern instanceof Pattern.Or or) {
      Ways ways = new Ways();
      or.alternatives().forEach(alternative -> ways.addAll(match(alternative, place, scope)));
      return ways;
    } else if (pattern instanceof Pattern.Not not) {
      Conditions inverse = claiming(claim == Claim.NECESSARY ? Claim.SUFFICIENT : Claim.EXACT);
      return enclosed(
          not, scope, bound -> inverse.match(not.inner(), place, bound).close().negated());
    } else if (pattern instanceof Pattern.Some some) {
      return Ways.of(scope, places.present(place))
          .then(next -> match(some.inner(), places.content(place), next));
    } else if (pattern instanceof Pattern.None) {
      return Ways.of(scope, places.present(place).negated());
    } else if (pattern instanceof Pattern.Extract extract) {
      return extract(extract, place, scope);
    } else if (pattern instanceof Pattern.Sequence sequence) {
      return new ListConditions(this, place).sequence(sequence, scope);
    } else if (pattern instanceof Pattern.Unordered list) {
      return new SearchConditions(this, place, scope).inList(list.items(), list.rest());
    } else if (pattern instanceof Pattern.Chained chain) {
      return new SearchConditions(this, place, scope).inChain(chain);
    } else if (pattern instanceof Pattern.Any) {
      return Ways.of(scope, Formula.TRUE);
    }
    throw new Undecided();
  }

  /** Matches each pattern at its place, after {@code first} has held. */
  Ways matchAll(Formula first, List<Pattern> patterns, List<Place> at, Scope scope) {
    Ways ways = Ways.of(scope, first);
    for (int i = 0; i < patterns.size(); i++) {
      Pattern pattern = patterns.get(i);
      Place place = at.get(i);
      ways = ways.then(next -> match(pattern, place, next));
    }
    return ways;
  }

  Conditions claiming(Claim other) {
    return new Conditions(places, budget, repeated, other);
  }

  /** Adds the condition of a pattern that binds nothing, but may compare with any name. */
  Ways enclosed(Pattern pattern, Scope scope, Function<Scope, Formula> condition) {
    return compares(pattern)
        ? Ways.of(scope.postponing(condition), Formula.TRUE)
        : Ways.of(scope, condition.apply(Scope.EMPTY));
  }

  boolean compares(Pattern pattern) {
    return pattern.contains(
        part -> part instanceof Pattern.Bind bind && repeated.contains(bind.name()));
  }

  Formula isOneOf(Collection<Op> ops, Place place) {
    return new Formula.Is(place, places.domains.setOf(ops));
  }

  private Ways bind(String name, Place place, Scope scope) {
    Place earlier = scope.names().get(name);
    return earlier != null
        ? Ways.of(scope, places.equal(earlier, place))
        : Ways.of(repeated.contains(name) ? scope.binding(name, place) : scope, Formula.TRUE);
  }

  private Formula literal(Pattern.Literal literal, Place place) {
    Domains domains = places.domains;
    Object key = literal.key();
    if (key == null) {
      return places.hiddenTest(place, literal.value());
    } else if (place.step.kind() == Place.Kind.OPERATOR && place.parent != null) {
      return isOneOf(domains.selectedBy(key), place.parent);
    }
    // In a field such as Object, 1 matches both an Integer and a Long, which are not equal.
    return new Formula.Is(
        domains.isPlain(place.type) ? place : places.hiddenNumber(place, "literal"),
        ValueSet.of(domains.number(Domains.widened(key, place.type))));
  }

  private Ways fields(Pattern.Node node, Place place, Scope scope) {
    Ways ways = new Ways();
    for (List<Field> order : Arrangements.ofFields(node)) {
      List<Place> at = order.stream().map(field -> places.field(place, field)).toList();
      ways.addAll(matchAll(Formula.TRUE, node.inside(), at, scope));
    }
    return ways;
  }

  /** Extractors are pure, so one gives the same answer at one place in every rule. */
  private Ways extract(Pattern.Extract extract, Place place, Scope scope) {
    Extractor extractor = extract.extractor();
    Set<Op> ops = extractor.ops();
    boolean fits = places.java.types.isAssignable(place.type, extractor.subject());
    boolean byOperation =
        ops != null
            && places.ir.isNode(place.type)
            && ops.stream().allMatch(op -> op.owner().isRecognizedByClass());
    Formula succeeds =
        Formula.all(
            ops != null && byOperation ? isOneOf(ops, place) : Formula.TRUE,
            extractor.kind() == Extractor.Kind.TOTAL && (fits || byOperation)
                ? Formula.TRUE
                : places.hiddenTest(place, extractor.key()));
    Place value = places.hidden(place, extractor.key(), extractor.value(), false);
    List<Place> outputs =
        extract.spread()
            ? extractor.components().stream()
                .map(part -> places.hidden(value, part.name(), part.type(), part.nullable()))
                .toList()
            : List.of(value);
    return matchAll(succeeds, extract.outputs(), outputs, scope);
  }
}
