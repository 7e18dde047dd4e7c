package dev.regraft.processor.ir;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.regraft.processor.java.Code;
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
  private final IrScope scope;
  private final JavaTypes java;
  private final Nesting nesting;
  private final boolean derives;
  private final TypeElement declaration;
  private final DeclaredType nodeType;
  private final List<Op> ops;
  private final Map<String, Op> byName = new LinkedHashMap<>();
  private final Map<String, List<Op>> groups;
  private final Map<String, Family> families;
  private final Map<String, List<Op>> opsByType = new HashMap<>();
  private final List<TypeMirror> sorts = new ArrayList<>();

  /** The operations of an abstract type or of a class with an operator. */
  public record Family(DeclaredType type, List<Op> ops) {}

  /**
   * The classes that are no nodes, and stand among the children of nodes.
   *
   * @param classes by the name of the constant that describes each to the engine
   * @param containers the engine's container for each type that holds nested children
   */
  record Nesting(Map<String, NodeClass> classes, Map<TypeName, Code> containers) {}

  IrModel(IrScope scope, List<Op> ops, Groups groups, Nesting nesting, boolean derives) {
    this.derives = derives;
    this.scope = scope;
    java = scope.java;
    declaration = scope.header.declaration();
    nodeType = scope.nodeType;
    this.ops = List.copyOf(ops);
    this.groups = groups.groups();
    families = groups.families();
    this.nesting = nesting;
    ops.stream()
        .filter(op -> op.owner().kind() != NodeClass.Kind.OPAQUE)
        .forEach(op -> byName.put(op.name(), op));
    scope.header.sorts().forEach(sort -> addSort(java.wildcarded(sort)));
    for (NodeClass owner :
        scope.header.sorts().isEmpty() ? classesAndHelpers() : List.<NodeClass>of()) {
      owner.children().forEach(this::addSort);
    }
  }

  private void addSort(Field child) {
    Container container =
        child.storage().holder() == null ? null : child.storage().holder().container();
    while (container != null && container.content() != null) {
      container = container.content();
    }
    TypeMirror slot = container == null ? child.content() : container.view();
    if (scope.isNode(slot)) {
      addSort(slot);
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

  /** Returns whether operations are derived from classes, so that an unknown class is a fault. */
  public boolean derives() {
    return derives;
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

  /**
   * Returns the class in the descriptor that has containers, helpers and the methods of recipes.
   */
  public ClassName parts() {
    return scope.parts;
  }

  static ClassName partsOf(TypeElement declaration) {
    ClassName descriptor = descriptorOf(declaration);
    return descriptor.nestedClass(descriptor.simpleName() + "Parts");
  }

  /** Returns the values of the descriptor's {@code @Layout}. */
  public List<String> layout() {
    return scope.layout.write();
  }

  /** Returns the sorts if the engine cannot work them out from the fields, or else nothing. */
  public List<TypeMirror> sortsToDeclare() {
    return scope.header.sorts().isEmpty() && nesting.containers.isEmpty() ? List.of() : sorts;
  }

  /** Returns the helper classes, by the name of the constant that describes each to the engine. */
  public Map<String, NodeClass> helpers() {
    return nesting.classes;
  }

  /** Returns the helpers of this name that can stand where a type is expected, or anywhere. */
  public List<NodeClass> helpers(String name, @Nullable TypeMirror expected) {
    return nesting.classes.values().stream()
        .filter(helper -> helper.name().equals(name))
        .filter(helper -> expected == null || java.types.isAssignable(helper.type(), expected))
        .toList();
  }

  /** Returns the engine's {@code Container} if values of this type hold nested children. */
  public @Nullable Code containerOf(TypeMirror type) {
    return type instanceof DeclaredType ? nesting.containers.get(TypeName.get(type)) : null;
  }

  public List<NodeClass> classesAndHelpers() {
    return Stream.concat(classes().stream(), nesting.classes.values().stream()).toList();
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
    // With declared sorts the root type is none of them, yet it is the type of any node.
    return scope.isNode(type)
        || (java.isSubclass(type, nodeType) && java.isSubclass(nodeType, type));
  }

  /** Returns the test for a node, if a value of this node type may also be an attribute. */
  public @Nullable Code nodeTest(TypeMirror type, Object value) {
    List<Code> tests =
        sorts.stream().map(sort -> Code.of("$L instanceof $T", value, sort)).toList();
    return scope.isNode(type) || !hasAttributeOfRootType()
        ? null
        : Code.of("($L)", Code.join(" || ", tests));
  }

  private boolean hasAttributeOfRootType() {
    return classesAndHelpers().stream()
        .flatMap(owner -> owner.fields().stream())
        .anyMatch(field -> !field.isChild() && isNode(field.content()));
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
                            || (op.owner().recognition() != NodeClass.Recognition.EXACT_CLASS
                                && java.isSubclass(type, op.owner().type())))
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
    TypeMirror widest =
        scope.header.sorts().stream()
            .<TypeMirror>map(java::wildcarded)
            .filter(sort -> java.isSubclass(a, sort) && java.isSubclass(b, sort))
            .findFirst()
            .orElse(nodeType);
    return JavaTypes.same(a, b)
        ? a
        : typeOf(Stream.concat(opsOf(a).stream(), opsOf(b).stream()).toList(), widest);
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
                            || (scope.header.sorts().isEmpty()
                                ? !Collections.disjoint(opsOf(sort), opsOf(result))
                                : java.isSubclass(sort, result)));
    return fits ? null : needed.get(0);
  }
}
