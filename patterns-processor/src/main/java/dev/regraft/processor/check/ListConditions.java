package dev.regraft.processor.check;

import dev.regraft.processor.check.Conditions.Claim;
import dev.regraft.processor.check.Place.Kind;
import dev.regraft.processor.check.Ways.Scope;
import dev.regraft.processor.rule.Pattern;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The conditions of list patterns whose items stand in order. */
record ListConditions(Conditions conditions, Place list) {
  /** A run of up to so many elements is looked at one by one. */
  private static final int SPELLED_OUT = 2;

  Ways sequence(Pattern.Sequence sequence, Scope scope) {
    List<Pattern> items = sequence.items();
    List<Pattern> fixed = items.stream().filter(item -> !(item instanceof Pattern.Run)).toList();
    if (items.size() - fixed.size() > 1) {
      return withSeveralRuns(items, fixed, scope);
    }
    Places places = conditions.places();
    int before = (int) items.stream().takeWhile(item -> !(item instanceof Pattern.Run)).count();
    List<Place> at =
        IntStream.range(0, fixed.size())
            .mapToObj(
                i ->
                    i < before
                        ? places.element(list, Kind.FROM_START, i)
                        : places.element(list, Kind.FROM_END, fixed.size() - i))
            .toList();
    if (before == items.size()) {
      return conditions.matchAll(sized(ValueSet.of(before)), fixed, at, scope);
    }
    Pattern.Run run = (Pattern.Run) items.get(before);
    Place slice =
        fixed.isEmpty()
            ? list
            : places.hidden(list, List.of("slice", before, fixed.size()), list.type, false);
    return conditions
        .matchAll(sized(ValueSet.atLeast(fixed.size())), fixed, at, scope)
        .then(next -> conditions.match(run.whole(), slice, next))
        .then(
            next ->
                conditions.enclosed(
                    run.each(),
                    next,
                    bound -> every(run.each(), slice, before, fixed.size(), bound)));
  }

  private Formula every(Pattern each, Place slice, int before, int fixed, Scope scope) {
    if (each instanceof Pattern.Any) {
      return Formula.TRUE;
    }
    List<Formula> lengths = new ArrayList<>();
    Formula soFar = Formula.TRUE;
    for (int length = 0; length <= SPELLED_OUT; length++) {
      if (length > 0) {
        Place last = conditions.places().element(list, Kind.FROM_START, before + length - 1);
        soFar = Formula.all(soFar, exactly(each, last, scope));
      }
      lengths.add(Formula.all(sized(ValueSet.of(fixed + length)), soFar));
    }
    Formula longer = sized(ValueSet.atLeast(fixed + SPELLED_OUT + 1));
    lengths.add(Formula.all(longer, soFar, everyOf(slice, each, scope)));
    return Formula.join(false, lengths);
  }

  /** Two runs that ask the same of a typical element of one slice get the same answer. */
  private Formula everyOf(Place slice, Pattern each, Scope scope) {
    Places places = conditions.places();
    Place typical = places.hidden(slice, "each", places.elementType(list), false);
    return each instanceof Pattern.Any
        ? Formula.TRUE
        : places.hiddenTest(slice, exactly(each, typical, scope));
  }

  private Formula exactly(Pattern pattern, Place place, Scope scope) {
    return conditions.claiming(Claim.EXACT).match(pattern, place, scope).close();
  }

  /** Patterns with runs in the same positions can split the list in the same way. */
  private Ways withSeveralRuns(List<Pattern> items, List<Pattern> fixed, Scope scope) {
    List<Boolean> layout = items.stream().map(item -> item instanceof Pattern.Run).toList();
    if (layout.equals(List.of(true, false, true)) && isFree(items.get(0)) && isFree(items.get(2))) {
      return new SearchConditions(conditions, list, scope).inList(fixed, new Pattern.Any());
    }
    if (conditions.claim() == Claim.EXACT) {
      throw new Undecided();
    }
    Places places = conditions.places();
    Ways ways =
        Ways.of(
            scope,
            Formula.all(sized(ValueSet.atLeast(fixed.size())), places.hiddenTest(list, layout)));
    for (int i = 0; i < items.size(); i++) {
      Pattern item = items.get(i);
      Place part =
          places.hidden(
              list,
              List.of(layout, i),
              layout.get(i) ? list.type : places.elementType(list),
              false);
      ways =
          item instanceof Pattern.Run run
              ? ways.then(next -> conditions.match(run.whole(), part, next))
                  .then(
                      next ->
                          conditions.enclosed(
                              run.each(), next, bound -> everyOf(part, run.each(), bound)))
              : ways.then(next -> conditions.match(item, part, next));
    }
    return ways;
  }

  private boolean isFree(Pattern item) {
    return item instanceof Pattern.Run run
        && run.each() instanceof Pattern.Any
        && !conditions.compares(run);
  }

  private Formula sized(ValueSet sizes) {
    return new Formula.Is(conditions.places().size(list), sizes);
  }
}
