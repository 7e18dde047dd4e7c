package dev.regraft.processor.ir;

import dev.regraft.annotations.Group;
import dev.regraft.processor.ir.IrModel.Family;
import dev.regraft.processor.java.Annotations;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** The sets of operations that have a name: families for patterns, and groups for for-blocks. */
record Groups(Map<String, Family> families, Map<String, List<Op>> groups) {
  /** {@code hasHierarchy} is false for a mere list of adapters, whose supertypes have no say. */
  static Groups of(IrScope scope, List<Op> ops, boolean hasHierarchy) {
    JavaTypes java = scope.java;
    List<NodeClass> classes = ops.stream().map(Op::owner).distinct().toList();
    List<TypeElement> supertypes =
        Stream.concat(
                classes.stream()
                    .filter(owner -> hasHierarchy)
                    .flatMap(
                        owner ->
                            JavaTypes.hierarchy(JavaTypes.element(owner.type())).stream().skip(1))
                    .filter(type -> Subclasses.isAbstract(type) && scope.isNode(type.asType())),
                scope.header.sorts().stream())
            .distinct()
            .filter(type -> scope.viewpoint.sees(type) || !type.getPermittedSubclasses().isEmpty())
            .toList();
    Map<String, Family> families = new TreeMap<>();
    for (TypeElement type : supertypes) {
      List<Op> members =
          ops.stream().filter(op -> java.isSubclass(op.owner().type(), type.asType())).toList();
      if (!members.isEmpty()) {
        families.put(Names.of(type), new Family(java.wildcarded(type), members));
      }
    }
    for (NodeClass owner : classes) {
      if (owner.operator() != null) {
        List<Op> members = ops.stream().filter(op -> op.owner() == owner).toList();
        families.put(owner.name(), new Family(owner.type(), members));
      }
    }
    Map<String, Set<Op>> members = new TreeMap<>();
    BiConsumer<String, Op> join =
        (group, op) ->
            members
                .computeIfAbsent(group, key -> new TreeSet<>(Comparator.comparing(Op::name)))
                .add(op);
    families.forEach(
        (name, family) -> family.ops().forEach(op -> join.accept(Names.uncapitalized(name), op)));
    for (Op op : ops) {
      for (Element marked : declarationsOf(java, op, supertypes)) {
        Annotations.strings(marked, Group.class.getName()).forEach(name -> join.accept(name, op));
      }
    }
    Map<String, List<Op>> groups = new TreeMap<>();
    members.forEach((name, group) -> groups.put(name, List.copyOf(group)));
    return new Groups(families, groups);
  }

  /** Returns everything on which a {@code @Group} applies to the operation. */
  private static List<Element> declarationsOf(JavaTypes java, Op op, List<TypeElement> supertypes) {
    List<Element> all = new ArrayList<>(List.of(op.owner().declaration()));
    supertypes.stream()
        .filter(type -> java.isSubclass(op.owner().type(), type.asType()))
        .forEach(all::add);
    Field operator = op.owner().operator();
    if (operator != null) {
      all.add(JavaTypes.element(operator.type()));
      IrReader.constants(operator).stream()
          .filter(constant -> Names.of(constant).equals(op.constant()))
          .forEach(all::add);
    }
    return all;
  }
}
