package dev.regraft.processor.check;

import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.NodeClass;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.rule.Extractor;
import dev.regraft.processor.rule.Pattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Writes a node that has some facts as a pattern, with {@code _} wherever they leave it open. */
record Witness(Places places, Facts facts) {
  private static final String OPEN = "_";

  String node(Op op, Place place) {
    if (op.owner().kind() == NodeClass.Kind.OPAQUE) {
      return "a class that is no operation";
    }
    List<String> parts = new ArrayList<>();
    List<String> named = new ArrayList<>();
    for (Field field : op.owner().fields()) {
      String value = field.role() == Field.Role.OPERATOR ? null : value(places.field(place, field));
      if (value != null && !field.isImplicit()) {
        parts.add(value);
      } else if (value != null && !value.equals(OPEN)) {
        named.add(field.name() + ": " + value);
      }
    }
    parts.addAll(named);
    return parts.isEmpty() ? op.name() : op.name() + "(" + String.join(", ", parts) + ")";
  }

  /** Two places that must be equal, or must not, share a name. */
  private String value(Place place) {
    String shape = shape(place);
    List<Formula.Equal> all = facts.comparisons();
    for (int i = 0; i < all.size(); i++) {
      Formula.Equal pair = all.get(i);
      String name = i == 0 ? "x" : "x" + (i + 1);
      if (pair.a() == place || (pair.b() == place && pair.holds())) {
        return shape.equals(OPEN) ? name : name + " @ " + shape;
      } else if (pair.b() == place && shape.equals(OPEN)) {
        return "!" + name;
      }
    }
    return shape;
  }

  private String shape(Place place) {
    if (!isConstrained(place)) {
      return OPEN;
    } else if (place.nullable || JavaTypes.is(place.type, Optional.class)) {
      return facts.valuesAt(places.presence(place)).has(1)
          ? "Some(" + value(places.content(place)) + ")"
          : "None";
    } else if (JavaTypes.is(place.type, List.class)) {
      return list(place);
    }
    ValueSet values = facts.valuesAt(place);
    if (values.equals(place.range)
        && !values.inverted()
        && List.copyOf(place.next()).stream().noneMatch(this::isConstrained)) {
      return OPEN;
    } else if (values.inverted()) {
      return values.equals(ValueSet.ALL) ? helper(place) : anyBut(values, place.type);
    }
    List<Object> known = places.domains.known(values);
    Object first = known.isEmpty() ? null : known.get(0);
    return first instanceof Op op
        ? node(op, place)
        : first == null ? OPEN : literal(first, place.type);
  }

  /** The fields of a helper class lie behind the extractor that takes it apart. */
  private String helper(Place place) {
    for (NodeClass helper : places.ir.helpers().values()) {
      if (JavaTypes.same(helper.type(), place.type)) {
        Extractor extractor = Extractor.of(helper);
        Place whole = places.hidden(place, extractor.key(), extractor.value(), false);
        return extractor.components().stream()
            .map(part -> value(places.hidden(whole, part.name(), part.type(), part.nullable())))
            .collect(Collectors.joining(", ", helper.name() + "(", ")"));
      }
    }
    return OPEN;
  }

  private boolean isConstrained(Place place) {
    return !facts.valuesAt(place).equals(place.range)
        || facts.comparisons().stream().anyMatch(pair -> pair.a() == place || pair.b() == place)
        || List.copyOf(place.next()).stream().anyMatch(this::isConstrained);
  }

  private String list(Place list) {
    int fromStart = reach(list, Place.Kind.FROM_START);
    int fromEnd = reach(list, Place.Kind.FROM_END);
    ValueSet sizes = facts.valuesAt(places.size(list));
    // If the size allows it, the elements that are counted from either end stay apart.
    int size =
        sizes.inverted()
            ? sizes.listed().nextClearBit(fromStart + fromEnd)
            : sizes.listed().length() - 1;
    List<String> elements = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      String element = value(places.element(list, Place.Kind.FROM_START, i));
      elements.add(
          element.equals(OPEN)
              ? value(places.element(list, Place.Kind.FROM_END, size - i))
              : element);
    }
    return "[" + String.join(", ", elements) + "]";
  }

  /** Returns how many elements from one end it takes to include all that are constrained. */
  private int reach(Place list, Place.Kind end) {
    return List.copyOf(list.next()).stream()
        .filter(element -> element.step.kind() == end && isConstrained(element))
        .mapToInt(element -> (int) element.step.name() + (end == Place.Kind.FROM_START ? 1 : 0))
        .max()
        .orElse(0);
  }

  /** Returns a plain value that is none of those which the set leaves out. */
  private String anyBut(ValueSet values, TypeMirror type) {
    TypeKind kind = JavaTypes.unboxed(type);
    List<String> taken =
        places.domains.known(values.complement()).stream().map(key -> literal(key, type)).toList();
    for (int i = 0; i <= taken.size(); i++) {
      String candidate =
          literal(
              kind == TypeKind.CHAR
                  ? 'a' + i
                  : kind == TypeKind.NONE ? (Object) "a".repeat(i) : (Object) i,
              type);
      if (!taken.contains(candidate)) {
        return candidate;
      }
    }
    return OPEN;
  }

  private static String literal(Object key, TypeMirror type) {
    TypeKind kind = JavaTypes.unboxed(type);
    if (key instanceof Pattern.EnumKey constant) {
      return constant.constant();
    } else if (key instanceof Number number && kind == TypeKind.CHAR) {
      return Code.literal((char) number.intValue()).render().toString();
    } else if (key instanceof Number number) {
      return JavaTypes.isFloating(kind) ? String.valueOf(number.doubleValue()) : number.toString();
    }
    return Code.literal(key).render().toString();
  }
}
