package dev.regraft.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.NodeClass;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.rule.Equalities;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** The expressions that take apart and compare the nodes of one class. */
record NodeCode(NodeClass owner, TypeName nodeType) {
  private Code as(String variable) {
    return Code.of("(($T) $L)", owner.type(), variable);
  }

  Code childCount() {
    List<Code> parts = new ArrayList<>();
    int fixed = 0;
    for (Field child : owner.children()) {
      if (child.arity() == Field.Arity.ONE) {
        fixed++;
      } else {
        parts.add(count(child, as("node")));
      }
    }
    if (fixed > 0 || parts.isEmpty()) {
      parts.add(0, Code.of("$L", fixed));
    }
    return Code.join(" + ", parts);
  }

  private static Code count(Field child, Code node) {
    return switch (child.arity()) {
      case ONE -> Code.of("1");
      case NULLABLE -> Code.of("($L == null ? 0 : 1)", child.read(node));
      case OPTIONAL -> Code.of("($L.isEmpty() ? 0 : 1)", child.read(node));
      case LIST -> Code.of("$L.size()", child.read(node));
    };
  }

  /** Returns the child at {@code index}. The class must have a child field. */
  Code child() {
    return childFrom(0, Code.of("index"), 0);
  }

  /** The field's children start where {@code index} is {@code skipped}. */
  private Code childFrom(int position, Code index, int skipped) {
    Field field = owner.children().get(position);
    Code value = field.read(as("node"));
    Code offset = skipped == 0 ? index : Code.of("$L - $L", index, skipped);
    Code own =
        switch (field.arity()) {
          case ONE, NULLABLE -> value;
          case OPTIONAL -> Code.of("$L.get()", value);
          case LIST -> Code.of("$L.get($L)", value, offset);
        };
    if (position == owner.children().size() - 1) {
      return own;
    } else if (field.arity() == Field.Arity.ONE) {
      return Code.of(
          "$L == $L ? $L : $L", index, skipped, own, childFrom(position + 1, index, skipped + 1));
    }
    Code count = count(field, as("node"));
    return Code.of(
        "$L < $L ? $L : $L",
        offset,
        count,
        own,
        childFrom(position + 1, Code.of("$L - $L", index, count), skipped));
  }

  Code sameAttributes() {
    if (owner.kind() == NodeClass.Kind.OPAQUE) {
      return Code.of("a == b");
    }
    List<Code> parts = new ArrayList<>();
    for (Field field : compared()) {
      parts.add(
          field.isChild()
              ? Code.of("$L == $L", count(field, as("a")), count(field, as("b")))
              : Equalities.attributesEqual(field.type(), field.read(as("a")), field.read(as("b"))));
    }
    return Code.join(" && ", parts);
  }

  Code attributeHash() {
    if (owner.kind() == NodeClass.Kind.OPAQUE) {
      return Code.of("$T.identityHashCode(node)", System.class);
    }
    List<Code> hashes = new ArrayList<>();
    for (Field field : compared()) {
      Code own =
          field.isChild()
              ? count(field, as("node"))
              : Equalities.attributeHash(field.type(), field.read(as("node")));
      hashes.add(own);
    }
    return Equalities.combined(hashes);
  }

  boolean hasAttributes() {
    return owner.kind() == NodeClass.Kind.OPAQUE || !compared().isEmpty();
  }

  private List<Field> compared() {
    return owner.fields().stream()
        .filter(
            field ->
                field.isChild()
                    ? field.arity() != Field.Arity.ONE
                    : field.role() == Field.Role.ATTRIBUTE || field.role() == Field.Role.IMPLICIT)
        .toList();
  }

  Code fields() {
    List<Code> values = owner.fields().stream().map(field -> field.read(as("node"))).toList();
    return Code.of("new $T[] {$L}", Object.class, Code.join(", ", values));
  }

  Code create(Op op) {
    List<Code> values = new ArrayList<>();
    for (Field field : owner.fields()) {
      values.add(
          field.role() == Field.Role.OPERATOR
              ? op.operatorValue()
              : Code.of("($T) fields[$L]", field.type(), values.size()));
    }
    return owner.create(values);
  }

  MethodSpec mapChildren(String name, Set<String> reserved) {
    Identifiers names = new Identifiers(reserved);
    String self = names.fresh("node");
    String mapper = names.fresh("mapper");
    Code node = Code.of("$L", self);
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(name)
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
            .returns(nodeType)
            .addParameter(TypeName.get(owner.type()), self)
            .addParameter(ParameterizedTypeName.get(Engine.CHILD_MAPPER, nodeType), mapper);
    List<Code> values = new ArrayList<>();
    List<Code> unchanged = new ArrayList<>();
    for (Field field : owner.fields()) {
      if (!field.isChild()) {
        Code value = field.read(node);
        values.add(owner.isOverloaded() ? Code.of("($T) $L", field.type(), value) : value);
        continue;
      }
      String old = names.variable(field.name());
      String mapped = names.variable("new" + Names.capitalized(field.name()));
      method.addStatement("$T $L = $L", field.type(), old, field.read(node).render());
      method.addStatement("$T $L = $L", field.type(), mapped, mapping(field, mapper, old).render());
      values.add(Code.of("$L", mapped));
      unchanged.add(Code.of("$L == $L", mapped, old));
    }
    Code same = Code.join(" && ", unchanged);
    Code rebuilt = owner.rebuild(node, values);
    if (owner.kind() != NodeClass.Kind.CONSTRUCTOR) {
      return method
          .addStatement("return $L ? $L : $L", same.render(), self, rebuilt.render())
          .build();
    }
    String copy = names.fresh("copy");
    return method
        .beginControlFlow("if ($L)", same.render())
        .addStatement("return $L", self)
        .endControlFlow()
        .addStatement("$T $L = $L", owner.type(), copy, rebuilt.render())
        .addStatement("$L.rebuilt($L)", mapper, holds(Code.of("$L", copy), values).render())
        .addStatement("return $L", copy)
        .build();
  }

  /**
   * Returns whether a new node has the children and the operator that its constructor was given
   * among these values. The JIT folds this away for a constructor that only stores them.
   */
  Code holds(Code node, List<Code> values) {
    List<Code> checks = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      Field field = owner.fields().get(i);
      if (field.isChild() && field.arity() == Field.Arity.LIST) {
        checks.add(Code.of("$T.same($L, $L)", Engine.VALUES, field.read(node), values.get(i)));
      } else if (field.isChild() || field.role() == Field.Role.OPERATOR) {
        checks.add(Code.of("$L == $L", field.read(node), values.get(i)));
      }
    }
    return checks.isEmpty() ? Code.of("true") : Code.join(" && ", checks);
  }

  private Code mapping(Field field, String mapper, String old) {
    ClassName sort = ClassName.get(JavaTypes.element(field.content()));
    Code cast =
        TypeName.get(field.type()).equals(nodeType) ? Code.of("") : Code.of("($T) ", field.type());
    return switch (field.arity()) {
      case ONE -> Code.of("$L$L.map($L)", cast, mapper, old);
      case NULLABLE -> Code.of("$L$L.mapNullable($L)", cast, mapper, old);
      case OPTIONAL -> Code.of("$L.mapOptional($L, $T.class)", mapper, old, sort);
      case LIST -> Code.of("$L.mapList($L, $T.class)", mapper, old, sort);
    };
  }
}
