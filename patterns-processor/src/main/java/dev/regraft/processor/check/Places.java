package dev.regraft.processor.check;

import static java.util.Objects.requireNonNull;

import dev.regraft.processor.check.Place.Kind;
import dev.regraft.processor.check.Place.Step;
import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.java.JavaTypes;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Leads from one place to the next. */
final class Places {
  private static final Step SIZE = new Step(Kind.SIZE, "", "");
  private static final Step PRESENCE = new Step(Kind.PRESENCE, "", "");

  final JavaTypes java;
  final IrModel ir;
  final Domains domains;
  final Place root;
  private final TypeMirror number;
  private final IdentityHashMap<Field, Step> fieldSteps = new IdentityHashMap<>();

  /** Starts at a node of the type {@code node}. */
  Places(JavaTypes java, IrModel ir, Domains domains, TypeMirror node) {
    this.java = java;
    this.ir = ir;
    this.domains = domains;
    number = java.primitive(TypeKind.INT);

    root = new Place(null, new Step(Kind.HIDDEN, "", ""), node, false, domains.range(node));
  }

  Place field(Place node, Field field) {
    Step step = fieldSteps.computeIfAbsent(field, Places::stepTo);
    return typed(node, step, field.type(), field.isNullable());
  }

  private static Step stepTo(Field field) {
    Kind kind =
        switch (field.role()) {
          case METADATA -> Kind.HIDDEN;
          case OPERATOR -> Kind.OPERATOR;
          default -> Kind.FIELD;
        };
    return new Step(kind, List.of(field.name(), field.arity()), field.type().toString());
  }

  /** Returns what a nullable place or an {@code Optional} holds. */
  Place content(Place option) {
    TypeMirror type =
        option.nullable ? option.type : requireNonNull(java.contentOf(option.type, Optional.class));
    return typed(option, new Step(Kind.CONTENT, "", type.toString()), type, false);
  }

  Formula present(Place option) {
    return new Formula.Is(presence(option), ValueSet.of(1));
  }

  /** Returns a place that holds 1 if there is a value. */
  Place presence(Place option) {
    return option.then(PRESENCE, number, false, ValueSet.ALL);
  }

  Place size(Place list) {
    return list.then(SIZE, number, false, ValueSet.ALL);
  }

  /** Counts from 0 at the start, or from 1 at the end. */
  Place element(Place list, Kind from, int index) {
    TypeMirror type = elementType(list);
    return typed(list, new Step(from, index, type.toString()), type, false);
  }

  TypeMirror elementType(Place list) {
    return requireNonNull(java.contentOf(list.type, List.class));
  }

  /** Returns a value about which nothing is known but that it is the same each time. */
  Place hidden(Place from, Object name, TypeMirror type, boolean nullable) {
    return typed(from, new Step(Kind.HIDDEN, name, type.toString()), type, nullable);
  }

  Place hiddenNumber(Place from, Object name) {
    return from.then(new Step(Kind.HIDDEN, name, ""), number, false, ValueSet.ALL);
  }

  /** Returns a test about which nothing is known but that it gives the same answer each time. */
  Formula hiddenTest(Place from, Object name) {
    return new Formula.Is(hiddenNumber(from, name), ValueSet.of(1));
  }

  /** Returns the condition under which a name can stand at both places. */
  Formula equal(Place a, Place b) {
    if (a.nullable && b.nullable) {
      return Formula.any(
          Formula.all(present(a).negated(), present(b).negated()),
          Formula.all(present(a), equal(content(a), b)));
    } else if (a.nullable) {
      return Formula.all(present(a), equal(content(a), b));
    }
    return b.nullable ? equal(b, a) : new Formula.Equal(a, b, true);
  }

  private Place typed(Place from, Step step, TypeMirror type, boolean nullable) {
    return from.then(step, type, nullable, nullable ? ValueSet.ALL : domains.range(type));
  }
}
