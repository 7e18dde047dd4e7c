package dev.regraft.processor.ir;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Finds the subclasses of a type, as far as a compiler lets a processor look. */
final class Subclasses {
  private final IrScope scope;
  private final JavaTypes java;
  private final Map<String, List<TypeElement>> byPackage = new HashMap<>();
  private final Map<TypeElement, List<TypeElement>> nearby = new HashMap<>();

  Subclasses(IrScope scope) {
    this.scope = scope;
    java = scope.java;
  }

  static boolean isAbstract(TypeElement type) {
    return type.getKind().isInterface()
        || (type.getModifiers().contains(Modifier.ABSTRACT) && type.getKind() != ElementKind.ENUM);
  }

  static boolean isFinal(TypeElement type) {
    return type.getKind() == ElementKind.RECORD
        || type.getKind() == ElementKind.ENUM
        || type.getModifiers().contains(Modifier.FINAL);
  }

  /** Returns the classes that {@code @Ir} covers, of which objects of this type can be. */
  List<TypeElement> declared(TypeElement type) {
    return instantiable(type, scope.header.packages());
  }

  /** Like {@link #declared}, and also looks in the packages of the type and of the IR. */
  List<TypeElement> nearby(TypeElement type) {
    if (isFinal(type)) {
      return List.of(type);
    }
    return nearby.computeIfAbsent(
        type,
        key -> {
          Set<String> packages = new LinkedHashSet<>(scope.header.packages());
          packages.add(packageOf(type));
          packages.add(packageOf(scope.header.root()));
          packages.add(packageOf(scope.header.declaration()));
          packages.removeIf(name -> name.startsWith("java."));
          return instantiable(type, packages);
        });
  }

  /** Returns the generated class of a value type, or waits for it. */
  TypeElement implementation(TypeElement valueType) {
    return inPackage(packageOf(valueType)).stream()
        .filter(type -> !isAbstract(type) && java.isSubclass(type.asType(), valueType.asType()))
        .min(Comparator.comparing(type -> type.getQualifiedName().toString()))
        .orElseThrow(
            () ->
                Problem.on(
                    valueType,
                    Tag.UNRESOLVED_TYPE,
                    "nothing implements %s; put the processor that does on the processor path"
                        .formatted(Names.of(valueType))));
  }

  /** A value type stands for its generated class. They are sorted, as compilers differ in order. */
  private List<TypeElement> instantiable(TypeElement type, Collection<String> packages) {
    // A new subclass then has the IR generated again.
    java.notes.dependOn(type);
    Set<TypeElement> seen = new HashSet<>();
    Set<TypeElement> found = new HashSet<>();
    List<TypeElement> candidates = new ArrayList<>(scope.header.operations());
    candidates.addAll(List.of(type, scope.header.declaration()));
    scope.header.sorts().forEach(candidates::add);
    packages.forEach(name -> candidates.addAll(inPackage(name)));
    candidates.forEach(candidate -> visit(outermost(candidate), type, seen, found));
    return found.stream()
        .filter(each -> !isAbstract(each) || ValueTypes.isValueType(each))
        .filter(each -> !ValueTypes.isImplementation(each))
        .sorted(Comparator.comparing(each -> each.getQualifiedName().toString()))
        .toList();
  }

  private void visit(
      TypeElement candidate, TypeElement type, Set<TypeElement> seen, Set<TypeElement> found) {
    if (!seen.add(candidate)) {
      return;
    }
    if (java.isSubclass(candidate.asType(), type.asType())) {
      found.add(candidate);
    }
    if (candidate.getKind() != ElementKind.ENUM
        && (found.contains(candidate) || java.isSubclass(type.asType(), candidate.asType()))) {
      candidate.getPermittedSubclasses().stream()
          .peek(permitted -> JavaTypes.requireResolved(permitted, candidate))
          .forEach(permitted -> visit(outermost(JavaTypes.element(permitted)), type, seen, found));
    }
    for (TypeElement nested : ElementFilter.typesIn(candidate.getEnclosedElements())) {
      visit(nested, type, seen, found);
    }
  }

  /** Returns the classes of a package, nested ones too. */
  List<TypeElement> inPackage(String name) {
    return byPackage.computeIfAbsent(
        name,
        key -> {
          List<TypeElement> all = new ArrayList<>();
          java.elements
              .getAllPackageElements(name)
              .forEach(found -> all.addAll(ElementFilter.typesIn(found.getEnclosedElements())));
          for (int i = 0; i < all.size(); i++) {
            all.addAll(ElementFilter.typesIn(all.get(i).getEnclosedElements()));
          }
          return all;
        });
  }

  private String packageOf(TypeElement type) {
    return java.elements.getPackageOf(type).getQualifiedName().toString();
  }

  private static TypeElement outermost(TypeElement type) {
    return type.getEnclosingElement() instanceof TypeElement outer ? outermost(outer) : type;
  }
}
