package dev.regraft.processor.ir;

import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/**
 * The classes of an IR's nodes, apart from what adapters say.
 *
 * @param derives whether it is more than a sealed hierarchy or a list of adapters
 */
record Hierarchy(boolean derives, List<TypeElement> classes) {
  static Hierarchy read(IrScope scope, Subclasses subclasses, boolean hasAdapters) {
    IrHeader header = scope.header;
    Set<TypeElement> closed = new LinkedHashSet<>();
    if (header.operations().isEmpty()
        && header.packages().isEmpty()
        && (header.adapts() ? hasAdapters : isClosed(header.root(), closed))) {
      return new Hierarchy(false, closed.stream().filter(t -> scope.isNode(t.asType())).toList());
    }
    return new Hierarchy(
        true,
        scope.layout.classes(header.declaration(), "classes", () -> search(scope, subclasses)));
  }

  /** Collects the concrete classes below a type, and returns whether there can be no others. */
  private static boolean isClosed(TypeElement type, Set<TypeElement> concrete) {
    if (Subclasses.isFinal(type)) {
      concrete.add(type);
      return true;
    }
    // By name, because compilers disagree on the order.
    return Subclasses.isAbstract(type)
        && type.getModifiers().contains(Modifier.SEALED)
        && type.getPermittedSubclasses().stream()
            .peek(permitted -> JavaTypes.requireResolved(permitted, type))
            .map(JavaTypes::element)
            .sorted(Comparator.comparing(subtype -> subtype.getQualifiedName().toString()))
            .allMatch(subtype -> isClosed(subtype, concrete));
  }

  private static List<TypeElement> search(IrScope scope, Subclasses subclasses) {
    IrHeader header = scope.header;
    Set<TypeElement> found = new LinkedHashSet<>();
    List<TypeElement> roots = header.sorts().isEmpty() ? List.of(header.root()) : header.sorts();
    roots.forEach(root -> found.addAll(subclasses.declared(root)));
    for (String name : header.packages()) {
      if (subclasses.inPackage(name).isEmpty()) {
        throw scope.bad(
            header.declaration(),
            "the package %s has no classes; check its name and the class path".formatted(name));
      }
    }
    List<TypeElement> visible = new ArrayList<>();
    for (TypeElement type : found) {
      if (scope.viewpoint.sees(type)) {
        visible.add(type);
      } else {
        warn(
            scope,
            type,
            "is not visible to generated code",
            "make it visible, or adapt its supertype");
      }
    }
    if (!header.adapts()) {
      subclasses.nearby(header.root()).stream()
          .filter(type -> scope.isNode(type.asType()) && !found.contains(type))
          .forEach(
              type -> warn(scope, type, "is no operation", "name it in @Ir(operations = ...)"));
    }
    return visible;
  }

  private static void warn(IrScope scope, TypeElement type, String fault, String fix) {
    scope.warn(
        type,
        Tag.UNKNOWN_CLASS,
        "%s %s, so such a node is an exception; %s".formatted(Names.of(type), fault, fix));
  }
}
