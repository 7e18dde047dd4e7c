package dev.regraft.processor.check;

import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.rule.Clause;
import dev.regraft.processor.rule.Origin;
import dev.regraft.processor.rule.Pattern;
import dev.regraft.processor.rule.Result;
import dev.regraft.processor.rule.Variant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * When a result may equal the matched node, so that its rule does not fire. A node that Java code
 * gives as the whole result is taken to be another, as {@code ~>} says.
 */
record UnchangedResults(Places places, Variant variant) {
  /** Returns whether the result can ever be the matched node again. */
  boolean arePossible() {
    return wholes(variant.result()).anyMatch(this::mayBeRoot);
  }

  /** Returns the names whose places {@link #condition} looks at. */
  Set<String> names() {
    Set<String> names = new HashSet<>();
    wholes(variant.result()).forEach(whole -> addNames(whole, names));
    return names;
  }

  /** Returns a condition that holds whenever the result equals the matched node. */
  Formula condition(Map<String, Place> names) {
    return Formula.join(
        false,
        wholes(variant.result())
            .filter(this::mayBeRoot)
            .map(whole -> standsAt(whole, places.root, names))
            .toList());
  }

  /** Returns the expressions whose value may be that of the whole result. */
  private Stream<Result> wholes(Result result) {
    Set<Result.Local> wanted = new HashSet<>();
    List<Result> wholes = new ArrayList<>(arms(result, wanted));
    for (int i = variant.clauses().size() - 1; i >= 0; i--) {
      Clause clause = variant.clauses().get(i);
      if (wanted.contains(clause.local())) {
        wholes.addAll(arms(clause.value(), wanted));
      }
    }
    return wholes.stream();
  }

  private static List<Result> arms(Result result, Set<Result.Local> named) {
    Result form = result.uncast();
    if (form instanceof Result.Conditional choice) {
      return Stream.of(choice.then(), choice.otherwise())
          .flatMap(arm -> arms(arm, named).stream())
          .toList();
    } else if (form instanceof Result.Let let) {
      return arms(let.body(), named);
    } else if (form instanceof Result.Local local) {
      named.add(local);
    }
    return List.of(form);
  }

  private boolean mayBeRoot(Result whole) {
    if (whole instanceof Result.Bound bound) {
      return bound.origin() == Origin.ROOT || bound.origin() == Origin.MIXED;
    }
    Set<Op> roots = variant.pattern().rootOps();
    List<Op> ops = operations(whole);
    return !ops.isEmpty()
        && (roots == null || !Collections.disjoint(roots, ops))
        && !Shrinking.isCertain(variant.pattern(), whole);
  }

  private List<Op> operations(Result result) {
    if (result instanceof Result.Build build) {
      return build.computedOperator()
          ? places.ir.ops().stream().filter(op -> op.owner() == build.op().owner()).toList()
          : List.of(build.op());
    }
    return result instanceof Result.Chain chain ? List.of(chain.op()) : List.of();
  }

  private static void addNames(Result result, Set<String> names) {
    Result form = result.uncast();
    if (form instanceof Result.Bound bound) {
      names.add(bound.name());
    } else if (form instanceof Result.Build
        || form instanceof Result.Option
        || (form instanceof Result.ListOf list && !list.hasSplices())) {
      form.inside().forEach(inner -> addNames(inner, names));
    }
  }

  /** Returns a condition that holds whenever a part of the result equals the value at a place. */
  private Formula standsAt(Result result, Place place, Map<String, Place> names) {
    Result form = result.uncast();
    if (form instanceof Result.Bound bound) {
      return equal(names.get(bound.name()), place);
    } else if (place.nullable) {
      return form instanceof Result.Absent
          ? places.present(place).negated()
          : form instanceof Result.Build ? holds(form, place, names) : Formula.TRUE;
    } else if (form instanceof Result.Option option) {
      return option.value() == null
          ? places.present(place).negated()
          : holds(option.value(), place, names);
    } else if (form instanceof Result.Constant constant) {
      return isConstant(constant, place);
    }
    List<Formula> all = new ArrayList<>();
    if (places.ir.isNode(place.type) && !operations(form).isEmpty()) {
      all.add(new Formula.Is(place, places.domains.setOf(operations(form))));
      for (int i = 0; form instanceof Result.Build build && i < build.fields().size(); i++) {
        Field field = build.op().owner().fields().get(i);
        if (field.role() != Field.Role.OPERATOR && field.role() != Field.Role.METADATA) {
          all.add(standsAt(build.fields().get(i), places.field(place, field), names));
        }
      }
    } else if (form instanceof Result.ListOf list
        && !list.hasSplices()
        && JavaTypes.is(place.type, List.class)) {
      all.add(new Formula.Is(places.size(place), ValueSet.of(list.items().size())));
      for (int i = 0; i < list.items().size(); i++) {
        Place element = places.element(place, Place.Kind.FROM_START, i);
        all.add(standsAt(list.items().get(i).value(), element, names));
      }
    }
    // A chain of one term is that term, whatever its operation.
    return form instanceof Result.Chain chain
            && chain.items().stream().anyMatch(Result.Item::isSpliced)
        ? Formula.TRUE
        : Formula.join(true, all);
  }

  private Formula holds(Result content, Place option, Map<String, Place> names) {
    return option.nullable || JavaTypes.is(option.type, Optional.class)
        ? Formula.all(places.present(option), standsAt(content, places.content(option), names))
        : Formula.TRUE;
  }

  private Formula isConstant(Result.Constant constant, Place place) {
    Object key;
    if (JavaTypes.isEnum(place.type) && !places.ir.isNode(place.type)) {
      key = Pattern.EnumKey.of(place.type, constant.value().toString());
    } else if (place.type.getKind().isPrimitive() || JavaTypes.is(place.type, String.class)) {
      key = Domains.widened(constant.value(), place.type);
    } else {
      return Formula.TRUE;
    }
    return new Formula.Is(place, ValueSet.of(places.domains.number(key)));
  }

  private Formula equal(@Nullable Place from, Place to) {
    if (from == null || from == to || from.step.kind() == Place.Kind.OPERATOR) {
      return Formula.TRUE;
    } else if (isInside(from, to) || isInside(to, from)) {
      return Formula.FALSE;
    }
    boolean nodes = places.ir.isNode(from.type) && places.ir.isNode(to.type);
    return nodes || JavaTypes.same(from.type, to.type) ? places.equal(from, to) : Formula.TRUE;
  }

  /** Returns whether one value is a part of a node, and so cannot equal it. */
  private static boolean isInside(Place part, Place whole) {
    boolean proper = false;
    for (Place at = part;
        at.parent != null && at.step.kind() != Place.Kind.HIDDEN;
        at = at.parent) {
      proper |= at.step.kind() == Place.Kind.FIELD;
      if (at.parent == whole) {
        return proper;
      }
    }
    return false;
  }
}
