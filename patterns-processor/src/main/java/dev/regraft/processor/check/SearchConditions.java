package dev.regraft.processor.check;

import dev.regraft.processor.check.Conditions.Claim;
import dev.regraft.processor.check.Ways.Scope;
import dev.regraft.processor.rule.Arrangements;
import dev.regraft.processor.rule.Pattern;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * The conditions of patterns that look for distinct items anywhere in a list or a chain. The rule
 * in question gives names to the items that it found. Another rule certainly matches if it is
 * content with some of those, or with items at known positions.
 */
record SearchConditions(Conditions conditions, Place whole, Scope scope) {
  /** Up to so many finds are offered in every order. */
  private static final int SHUFFLED = 4;

  Ways inList(List<Pattern> items, @Nullable Pattern rest) {
    Places places = conditions.places();
    int count = items.size();
    Place size = places.size(whole);
    Formula sized =
        new Formula.Is(size, rest == null ? ValueSet.of(count) : ValueSet.atLeast(count));
    Ways ways = amongFinds(sized, items, rest, places.elementType(whole));
    if (conditions.claim() == Claim.SUFFICIENT) {
      ways.addAll(
          among(
              items,
              rest == null ? count : SHUFFLED,
              i -> places.element(whole, Place.Kind.FROM_START, i),
              least -> Formula.all(sized, new Formula.Is(size, ValueSet.atLeast(least)))));
      if (count == 1) {
        Place last = places.element(whole, Place.Kind.FROM_END, 1);
        ways.addAll(conditions.matchAll(sized, items, List.of(last), scope));
      }
    }
    return ways;
  }

  Ways inChain(Pattern.Chained chain) {
    Places places = conditions.places();
    List<Pattern> items = chain.items();
    List<Place> children =
        chain.op().owner().children().stream().map(child -> places.field(whole, child)).toList();
    Formula isChain = conditions.isOneOf(List.of(chain.op()), whole);
    Formula sized =
        chain.rest() == null
            ? new Formula.Is(places.hiddenNumber(whole, "terms"), ValueSet.of(items.size()))
            : Formula.TRUE;
    Ways ways = amongFinds(Formula.all(isChain, sized), items, chain.rest(), children.get(0).type);
    if (conditions.claim() == Claim.SUFFICIENT && items.size() <= 2) {
      for (List<Integer> order : Arrangements.of(items.size(), 2)) {
        List<Place> terms = order.stream().map(children::get).toList();
        List<Formula> areTerms = new ArrayList<>(List.of(isChain));
        terms.forEach(
            term -> areTerms.add(conditions.isOneOf(List.of(chain.op()), term).negated()));
        ways.addAll(conditions.matchAll(Formula.join(true, areTerms), items, terms, scope));
      }
    }
    return ways;
  }

  private Ways amongFinds(
      Formula first, List<Pattern> items, @Nullable Pattern rest, TypeMirror type) {
    if (conditions.claim() == Claim.EXACT || (rest != null && conditions.compares(rest))) {
      throw new Undecided();
    }
    Places places = conditions.places();
    Place finds = places.hiddenNumber(whole, "finds");
    IntFunction<Place> find = i -> places.hidden(finds, i, type, false);
    if (conditions.claim() == Claim.NECESSARY) {
      return conditions.matchAll(
          Formula.all(first, new Formula.Is(finds, ValueSet.of(items.size()))),
          items,
          IntStream.range(0, items.size()).mapToObj(find).toList(),
          scope);
    }
    return among(
        items,
        rest == null ? items.size() : SHUFFLED,
        find,
        least -> Formula.all(first, new Formula.Is(finds, ValueSet.atLeast(least))));
  }

  /** Matches the items with any of a pool; {@code holds} says that it has so many members. */
  private Ways among(
      List<Pattern> items, int pool, IntFunction<Place> member, IntFunction<Formula> holds) {
    List<List<Integer>> orders =
        items.size() > SHUFFLED
            ? List.of(IntStream.range(0, items.size()).boxed().toList())
            : Arrangements.of(items.size(), pool);
    Ways ways = new Ways();
    for (List<Integer> order : orders) {
      Formula enough = holds.apply(order.isEmpty() ? 0 : Collections.max(order) + 1);
      ways.addAll(
          conditions.matchAll(enough, items, order.stream().map(member::apply).toList(), scope));
    }
    return ways;
  }
}
