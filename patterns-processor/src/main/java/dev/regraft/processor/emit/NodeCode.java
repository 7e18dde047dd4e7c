package dev.regraft.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.regraft.processor.ir.Distinction;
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
import org.jspecify.annotations.Nullable;

/**
 * The expressions that take apart and compare the nodes of one class, or the objects of a helper.
 */
record NodeCode(NodeClass owner, TypeName nodeType) {
  private Code as(String variable) {
    return Code.of("(($T) $L)", owner.type(), variable);
  }

  /** Returns the name of a field in messages. */
  String title(Field field) {
    return owner.name() + "." + field.name();
  }

  /** Reads a field of children that must not be null. */
  private Code present(Field field, Code node) {
    if (field.storage().hidesNull()) {
      return field.readStored(node);
    }
    return Code.of("$T.present($L, $S)", Engine.NODE_PARTS, field.readStored(node), title(field));
  }

  /** Returns the container of a field, unless the field can be read as the list or option it is. */
  private static @Nullable Code container(Field field) {
    Field.Holder holder = field.storage().holder();
    boolean isPlain = holder == null || (holder.isView() && field.arity() != Field.Arity.NESTED);
    return holder == null || isPlain ? null : holder.constant();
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

  private Code count(Field child, Code node) {
    Code container = container(child);
    if (container != null) {
      return Code.of("$L.count($L)", container, child.readStored(node));
    }
    return switch (child.arity()) {
      case NULLABLE -> Code.of("($L == null ? 0 : 1)", child.read(node));
      case OPTIONAL -> Code.of("($L.isEmpty() ? 0 : 1)", present(child, node));
      case LIST -> Code.of("$L.size()", present(child, node));
      default -> Code.of("1");
    };
  }

  /** Returns the child at {@code index}. The class must have a child field. */
  Code child() {
    return childFrom(0, Code.of("index"), 0);
  }

  /** The field's children start where {@code index} is {@code skipped}. */
  private Code childFrom(int position, Code index, int skipped) {
    Field field = owner.children().get(position);
    Code offset = skipped == 0 ? index : Code.of("$L - $L", index, skipped);
    Code own = childIn(field, offset);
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

  private Code childIn(Field field, Code offset) {
    Code value = field.readStored(as("node"));
    Code container = container(field);
    if (container != null) {
      return Code.of("($T) $L.child($L, $L)", nodeType, container, value, offset);
    }
    return switch (field.arity()) {
      case NULLABLE -> value;
      case OPTIONAL -> Code.of("$L.get()", value);
      case LIST ->
          Code.of("$T.element($L.get($L), $S)", Engine.NODE_PARTS, value, offset, title(field));
      default -> present(field, as("node"));
    };
  }

  Code sameAttributes() {
    List<Code> parts = new ArrayList<>();
    for (Distinction distinction : owner.distinctions()) {
      parts.add(distinction.same().apply(as("a"), as("b")));
    }
    for (Field field : compared()) {
      Code container = container(field);
      Code a = field.readStored(as("a"));
      Code b = field.readStored(as("b"));
      if (container != null) {
        parts.add(Code.of("$L.sameShape($L, $L)", container, a, b));
      } else if (field.isChild()) {
        parts.add(Code.of("$L == $L", count(field, as("a")), count(field, as("b"))));
        if (field.storage().hidesNull()) {
          parts.add(
              Code.of(
                  "($T.orNull($L) == null) == ($T.orNull($L) == null)",
                  Engine.NODE_PARTS,
                  a,
                  Engine.NODE_PARTS,
                  b));
        }
      } else {
        parts.add(sameValue(field, a, b));
      }
    }
    return parts.isEmpty() ? Code.of("true") : Code.join(" && ", parts);
  }

  /** Compares two values of a field as they are stored, and any nodes in them by identity. */
  static Code sameValue(Field field, Code a, Code b) {
    return field.isChild() || field.storage().byIdentity()
        ? Code.of("$T.same($L, $L)", Engine.NODE_PARTS, a, b)
        : Equalities.attributesEqual(field.type(), a, b);
  }

  Code attributeHash() {
    List<Code> hashes = new ArrayList<>();
    owner.distinctions().forEach(distinction -> hashes.add(distinction.hash().apply(as("node"))));
    for (Field field : compared()) {
      Code container = container(field);
      Code value = field.readStored(as("node"));
      if (container != null) {
        hashes.add(Code.of("$L.shapeHash($L)", container, value));
      } else if (field.isChild()) {
        hashes.add(count(field, as("node")));
      } else if (!field.storage().byIdentity()) {
        hashes.add(Equalities.attributeHash(field.type(), value));
      }
    }
    return Equalities.combined(hashes);
  }

  boolean hasAttributes() {
    return !owner.distinctions().isEmpty() || !compared().isEmpty();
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

  /**
   * Returns the method that maps the children of a node.
   *
   * @param access the code of the descriptor, or null for a helper, of whose copy nobody is told
   */
  MethodSpec mapChildren(String name, Set<String> reserved, @Nullable Code access) {
    Identifiers names = new Identifiers(reserved);
    String self = names.fresh("node");
    String given = names.fresh("mapper");
    Code node = Code.of("$L", self);
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(name)
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
            .returns(nodeType)
            .addParameter(TypeName.get(owner.type()), self)
            .addParameter(ParameterizedTypeName.get(Engine.CHILD_MAPPER, nodeType), given);
    boolean reports = access != null && owner.kind() == NodeClass.Kind.CONSTRUCTOR;
    boolean needsCheck = reports && owner.children().stream().anyMatch(f -> container(f) != null);
    String mapper = needsCheck ? names.fresh("check") : given;
    if (needsCheck) {
      TypeName check = ParameterizedTypeName.get(Engine.REBUILD_CHECK, nodeType);
      method.addStatement("$T $L = new $T<>($L)", check, mapper, Engine.REBUILD_CHECK, given);
    }
    List<Code> values = new ArrayList<>();
    List<Code> unchanged = new ArrayList<>();
    for (Field field : owner.fields()) {
      Code value = field.readStored(node);
      TypeName type = TypeName.get(field.storage().type());
      if (!field.isChild()) {
        values.add(owner.isOverloaded() ? Code.of("($T) $L", type, value) : value);
        continue;
      }
      String old = names.variable(field.name());
      String mapped = names.variable("new" + Names.capitalized(field.name()));
      method.addStatement(
          "$T $L = $L", type, old, (field.isNullable() ? value : present(field, node)).render());
      method.addStatement("$T $L = $L", type, mapped, mapping(field, mapper, old).render());
      values.add(Code.of("$L", mapped));
      unchanged.add(Code.of("$L == $L", mapped, old));
    }
    Code same = Code.join(" && ", unchanged);
    Code rebuilt = owner.rebuild(node, values);
    if (!reports) {
      return method
          .addStatement("return $L ? $L : $L", same.render(), self, rebuilt.render())
          .build();
    }
    String copy = names.fresh("copy");
    Code report =
        needsCheck
            ? Code.of("$L.report($L, $L, $L)", mapper, requireNonNull(access), self, copy)
            : Code.of("$L.rebuilt($L)", mapper, holds(Code.of("$L", copy), values));
    return method
        .beginControlFlow("if ($L)", same.render())
        .addStatement("return $L", self)
        .endControlFlow()
        .addStatement("$T $L = $L", owner.type(), copy, rebuilt.render())
        .addStatement(report.render())
        .addStatement("return $L", copy)
        .build();
  }

  /**
   * Returns whether a new node is sure to have the children and the operator that its constructor
   * was given among these values. The JIT folds this away for a constructor that only stores them.
   */
  Code holds(Code node, List<Code> values) {
    List<Code> checks = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      Field field = owner.fields().get(i);
      Code value = field.read(node);
      if (!field.isChild() && field.role() != Field.Role.OPERATOR) {
        continue;
      }
      checks.add(
          switch (field.arity()) {
            case ONE, NULLABLE -> Code.of("$L == $L", value, values.get(i));
            case OPTIONAL -> Code.of("$L.orElse(null) == $L.orElse(null)", value, values.get(i));
            case LIST -> Code.of("$T.same($L, $L)", Engine.VALUES, value, values.get(i));
            case NESTED -> Code.of("$T.same($L, $L)", Engine.NODE_PARTS, value, values.get(i));
          });
    }
    return checks.isEmpty() ? Code.of("true") : Code.join(" && ", checks);
  }

  private Code mapping(Field field, String mapper, String old) {
    Field.Holder holder = field.storage().holder();
    if (holder != null) {
      return Code.of("($T) $L.map($L, $L)", field.storage().type(), holder.constant(), old, mapper);
    }
    ClassName sort = ClassName.get(JavaTypes.element(field.content()));
    Code cast =
        TypeName.get(field.type()).equals(nodeType) ? Code.of("") : Code.of("($T) ", field.type());
    return switch (field.arity()) {
      case NULLABLE -> Code.of("$L$L.mapNullable($L)", cast, mapper, old);
      case OPTIONAL -> Code.of("$L.mapOptional($L, $T.class)", mapper, old, sort);
      case LIST -> Code.of("$L.mapList($L, $T.class, $S)", mapper, old, sort, title(field));
      default -> Code.of("$L$L.map($L)", cast, mapper, old);
    };
  }
}
