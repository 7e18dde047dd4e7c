package dev.regraft.processor.check;

import dev.regraft.processor.check.Place.Kind;
import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.NodeClass;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What has been assumed about the matched node, and what follows. It may overlook a consequence,
 * which only makes a dead rule seem alive; it never draws a wrong one.
 */
final class Facts {
  /** An operation that is its type's only one, and holds that type, could be followed for ever. */
  private static final int DEEPEST_COMPARISON = 8;

  private final Places places;
  private final Budget budget;
  private final List<Formula> assumed = new ArrayList<>();
  private final Map<Place, ValueSet> values = new HashMap<>();
  private final Map<Place, Place> sameAs = new HashMap<>();
  private final Set<Set<Place>> unequal = new HashSet<>();
  private boolean countsFromEnd;

  Facts(Places places, Budget budget) {
    this.places = places;
    this.budget = budget;
  }

  /** Returns {@code TRUE}, {@code FALSE}, or an open test that would help to make it true. */
  Formula evaluate(Formula formula) {
    return evaluate(formula, 0);
  }

  private Formula evaluate(Formula formula, int depth) {
    budget.spend();
    if (formula instanceof Formula.Is is) {
      ValueSet possible = possible(resolve(is.place()));
      return !possible.intersects(is.values())
          ? Formula.FALSE
          : possible.intersects(is.values().complement()) ? is : Formula.TRUE;
    }
    if (formula instanceof Formula.Equal equal) {
      Formula answer = compare(equal, depth);
      return answer == equal
          ? equal
          : (answer == Formula.TRUE) == equal.holds() ? Formula.TRUE : Formula.FALSE;
    }
    Formula.Junction junction = (Formula.Junction) formula;
    Formula neutral = junction.all() ? Formula.TRUE : Formula.FALSE;
    Formula open = neutral;
    for (Formula part : junction.parts()) {
      Formula answer = evaluate(part, depth);
      if (answer != neutral && answer instanceof Formula.Junction) {
        return answer;
      }
      open = open == neutral ? answer : open;
    }
    return open;
  }

  /** Returns whether the two places are equal, or the test itself if that is open. */
  private Formula compare(Formula.Equal test, int depth) {
    Place a = resolve(test.a());
    Place b = resolve(test.b());
    if (a == b) {
      return Formula.TRUE;
    }
    if (!possible(a).intersects(possible(b))) {
      return Formula.FALSE;
    }
    int only = possible(a).only();
    if (only >= 0 && only == possible(b).only()) {
      Formula byContent =
          places.ir.isNode(a.type)
              ? compareFields(places.ir.ops().get(only).owner(), test, depth)
              : Formula.TRUE;
      if (byContent instanceof Formula.Junction) {
        return byContent;
      }
    }
    return unequal.contains(Set.of(a, b)) ? Formula.FALSE : test;
  }

  private Formula compareFields(NodeClass owner, Formula.Equal test, int depth) {
    if (!owner.distinctions().isEmpty() || depth > DEEPEST_COMPARISON) {
      return test;
    }
    List<Formula> fields = new ArrayList<>();
    for (Field field : owner.fields()) {
      if (field.role() != Field.Role.METADATA && field.role() != Field.Role.OPERATOR) {
        fields.add(places.equal(places.field(test.a(), field), places.field(test.b(), field)));
      }
    }
    return evaluate(Formula.join(true, fields), depth + 1);
  }

  /** Returns one place for all that are known to hold equal values. */
  private Place resolve(Place place) {
    countsFromEnd |= place.step.kind() == Kind.FROM_END;
    Place found = place;
    if (place.parent != null && place.step.kind() != Kind.HIDDEN) {
      Place parent = resolve(place.parent);
      int size =
          place.step.kind() == Kind.FROM_END ? possible(resolve(places.size(parent))).only() : -1;
      if (size >= 0 && size >= (int) place.step.name()) {
        int index = size - (int) place.step.name();
        found = parent.then(new Place.Step(Kind.FROM_START, index, place.step.type()), place);
      } else if (parent != place.parent) {
        found = parent.then(place.step, place);
      }
    }
    for (Place same = sameAs.get(found); same != null; same = sameAs.get(found)) {
      found = same;
    }
    return found;
  }

  /** Returns the assumptions that two places are equal, or that they are not. */
  List<Formula.Equal> comparisons() {
    return assumed.stream()
        .filter(Formula.Equal.class::isInstance)
        .map(Formula.Equal.class::cast)
        .toList();
  }

  /** Returns the values that a place can still hold. */
  ValueSet valuesAt(Place place) {
    return possible(resolve(place));
  }

  private ValueSet possible(Place resolved) {
    return values.getOrDefault(resolved, resolved.range);
  }

  /** Assumes an open test, and returns false if that turns out to be impossible. */
  boolean assume(Formula test) {
    assumed.add(test);
    boolean joinsPlaces =
        test instanceof Formula.Equal equal ? equal.holds() : countsFromEnd && isSize(test);
    return joinsPlaces ? replay() : record(test);
  }

  /** Forgets all but the first {@code count} assumptions, and assumes another. */
  boolean retry(int count, Formula test) {
    assumed.subList(count, assumed.size()).clear();
    assumed.add(test);
    return replay();
  }

  /** Returns false if values that were assumed to differ have since been found equal. */
  boolean isConsistent() {
    return assumed.stream()
        .allMatch(test -> test instanceof Formula.Is || evaluate(test) != Formula.FALSE);
  }

  /** Starts again with the tests that join places, so that the rest land on the joined ones. */
  private boolean replay() {
    values.clear();
    sameAs.clear();
    unequal.clear();
    List<Formula.Equal> joins = new ArrayList<>();
    for (Formula test : assumed) {
      if (test instanceof Formula.Equal equal && equal.holds()) {
        joins.add(equal);
      } else if (isSize(test) && !record(test)) {
        return false;
      }
    }
    joins.sort(Comparator.comparingInt(join -> Math.max(join.a().depth, join.b().depth)));
    return joins.stream().allMatch(this::record) && assumed.stream().allMatch(this::record);
  }

  private static boolean isSize(Formula test) {
    return test instanceof Formula.Is is && is.place().step.kind() == Kind.SIZE;
  }

  private boolean record(Formula test) {
    budget.spend();
    if (test instanceof Formula.Is is) {
      return narrow(resolve(is.place()), is.values());
    }
    Formula.Equal equal = (Formula.Equal) test;
    Place a = resolve(equal.a());
    Place b = resolve(equal.b());
    if (a == b) {
      return equal.holds();
    } else if (!equal.holds()) {
      unequal.add(Set.of(a, b));
      return true;
    }
    Place kept = a.depth <= b.depth ? a : b;
    Place dropped = kept == a ? b : a;
    sameAs.put(dropped, kept);
    return narrow(kept, possible(dropped));
  }

  private boolean narrow(Place resolved, ValueSet allowed) {
    ValueSet left = possible(resolved).intersection(allowed);
    values.put(resolved, left);
    return !left.isEmpty();
  }
}
