package dev.regraft.processor.ir;

import com.palantir.javapoet.ClassName;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** What the processor knows about an IR. */
public final class IrModel {
  private final JavaTypes java;
  private final TypeElement declaration;
  private final DeclaredType nodeType;
  private final List<Op> ops;
  private final Map<String, Op> byName = new LinkedHashMap<>();
  private final Map<String, List<Op>> groups;
  private final Map<String, Family> families;
  private final Map<String, List<Op>> opsByType = new HashMap<>();
  private final List<TypeMirror> sorts = new ArrayList<>();

  /** The operations of a sealed sub-type or of a class with an operator. */
  public record Family(DeclaredType type, List<Op> ops) {}

  IrModel(
      JavaTypes java,
      TypeElement declaration,
      DeclaredType nodeType,
      List<Op> ops,
      Map<String, List<Op>> groups,
      Map<String, Family> families) {
    this.java = java;
    this.declaration = declaration;
    this.nodeType = nodeType;
    this.ops = List.copyOf(ops);
    this.groups = groups;
    this.families = families;
    ops.stream()
        .filter(op -> op.owner().kind() != NodeClass.Kind.OPAQUE)
        .forEach(op -> byName.put(op.name(), op));
    for (NodeClass owner : classes()) {
      owner.children().forEach(field -> addSort(field.content()));
    }
  }

  /** A sort is a widest type that a child field has. The engine goes by the same definition. */
  private void addSort(TypeMirror slot) {
    if (sorts.stream().noneMatch(sort -> java.isSubclass(slot, sort))) {
      sorts.removeIf(sort -> java.isSubclass(sort, slot));
      sorts.add(slot);
    }
  }

  /** Returns the type that is marked {@code @Ir}. */
  public TypeElement declaration() {
    return declaration;
  }

  public DeclaredType nodeType() {
    return nodeType;
  }

  public ClassName descriptor() {
    return descriptorOf(declaration);
  }

  static ClassName descriptorOf(TypeElement declaration) {
    return Names.generated(declaration, "Ir");
  }

  /** Returns the operations. Those of one class stand together. */
  public List<Op> ops() {
    return ops;
  }

  public List<NodeClass> classes() {
    return ops.stream().map(Op::owner).distinct().toList();
  }

  /** Returns whether each node with children is made by a constructor, and none by a factory. */
  public boolean constructsPlainly() {
    return classes().stream()
        .allMatch(
            owner -> owner.children().isEmpty() || owner.kind() == NodeClass.Kind.CONSTRUCTOR);
  }

  /** Returns the number of the first operation of a class. */
  public int firstOp(NodeClass owner) {
    return IntStream.range(0, ops.size())
        .filter(i -> ops.get(i).owner() == owner)
        .findFirst()
        .orElseThrow();
  }

  /** Finds an operation by its name, or by that of its constant. */
  public @Nullable Op op(String name) {
    Op op = byName.get(name);
    if (op != null) {
      return op;
    }
    Op shouted = byName.get(Names.ofConstant(name));
    return shouted != null && name.equals(shouted.constant()) ? shouted : null;
  }

  public Set<String> opNames() {
    return byName.keySet();
  }

  public Map<String, List<Op>> groups() {
    return groups;
  }

  public Map<String, Family> families() {
    return families;
  }

  public boolean isNode(TypeMirror type) {
    return java.isSubclass(type, nodeType);
  }

  /** Returns whether the type is a {@code List} or {@code Optional}, as given, of nodes. */
  public boolean holdsNodes(TypeMirror type, Class<?> container) {
    TypeMirror content = java.contentOf(type, container);
    return content != null && isNode(content);
  }

  /** Returns the operations that a value of this type may have. */
  public List<Op> opsOf(TypeMirror type) {
    return opsByType.computeIfAbsent(
        java.types.erasure(type).toString(),
        key ->
            ops.stream()
                .filter(
                    op ->
                        java.isSubclass(op.owner().type(), type)
                            || java.isSubclass(type, op.owner().type()))
                .toList());
  }

  /** Returns the narrowest type within {@code widest} that holds all these operations. */
  public TypeMirror typeOf(Collection<Op> members, TypeMirror widest) {
    TypeMirror narrowest = widest;
    List<TypeMirror> candidates = new ArrayList<>();
    members.stream().limit(1).forEach(op -> candidates.add(op.owner().type()));
    families.values().forEach(family -> candidates.add(family.type()));
    for (TypeMirror candidate : candidates) {
      if (java.isSubclass(candidate, narrowest)
          && !java.isSubclass(narrowest, candidate)
          && members.stream().allMatch(op -> java.isSubclass(op.owner().type(), candidate))) {
        narrowest = candidate;
      }
    }
    return narrowest;
  }

  /** Returns the narrowest type of nodes that holds the values of two such types. */
  public TypeMirror commonType(TypeMirror a, TypeMirror b) {
    return JavaTypes.same(a, b)
        ? a
        : typeOf(Stream.concat(opsOf(a).stream(), opsOf(b).stream()).toList(), nodeType);
  }

  /** Returns the type that whatever replaces a node of this type is sure to have. */
  public TypeMirror sortOf(TypeMirror type) {
    return sorts.stream().filter(sort -> java.isSubclass(type, sort)).findFirst().orElse(nodeType);
  }

  /** Returns the sort that no value of {@code result} has, though {@code op} needs it, or null. */
  public @Nullable TypeMirror missingSort(Op op, TypeMirror result) {
    List<TypeMirror> needed =
        sorts.stream().filter(sort -> java.isSubclass(op.owner().type(), sort)).toList();
    boolean fits =
        needed.isEmpty()
            || needed.stream()
                .anyMatch(
                    sort ->
                        java.isSubclass(result, sort)
                            || !Collections.disjoint(opsOf(sort), opsOf(result)));
    return fits ? null : needed.get(0);
  }
}
