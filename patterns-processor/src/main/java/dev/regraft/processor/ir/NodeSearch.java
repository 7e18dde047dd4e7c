package dev.regraft.processor.ir;

import com.palantir.javapoet.TypeName;
import dev.regraft.processor.java.JavaTypes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Finds out whether the values of a type that is no node can hold nodes. */
final class NodeSearch {
  /** Through more classes than this, most of a library's services would seem to hold nodes. */
  private static final int SUSPECTED_DEPTH = 3;

  /** A generic class can unfold into ever new types. */
  private static final int REACHED_DEPTH = 16;

  private final IrScope scope;
  private final JavaTypes java;
  private final Subclasses subclasses;
  private final Helpers helpers;
  private final Map<TypeName, Boolean> reached = new HashMap<>();
  private final Map<TypeName, Boolean> suspected = new HashMap<>();
  private final Map<TypeName, List<Property>> states = new HashMap<>();

  NodeSearch(IrScope scope, Subclasses subclasses, Helpers helpers) {
    this.scope = scope;
    this.subclasses = subclasses;
    this.helpers = helpers;
    java = scope.java;
  }

  /** Returns whether containers and the getters of helpers lead to a node. */
  boolean reaches(TypeMirror type) {
    return reached.computeIfAbsent(
        TypeName.get(type), key -> finds(type, REACHED_DEPTH, false, this::readableParts));
  }

  /** Like {@link #reaches}, and also counts type arguments and the type's own private state. */
  boolean suspects(TypeMirror type) {
    return suspected.computeIfAbsent(
        TypeName.get(type),
        key ->
            finds(type, 1, true, this::allParts)
                || finds(type, REACHED_DEPTH, true, this::ownParts)
                || (finds(type, SUSPECTED_DEPTH, true, this::allParts) && reaches(type)));
  }

  /** Returns the classes that a value of this type can have, with their type arguments. */
  List<DeclaredType> variants(DeclaredType type) {
    TypeElement element = JavaTypes.element(type);
    List<TypeElement> classes =
        Subclasses.isFinal(element) || helpers.isAdapted(element)
            ? List.of(element)
            : scope.layout.classes(element, "variants", () -> visibleVariants(element));
    return classes.stream().map(each -> instantiated(each, type)).toList();
  }

  private List<TypeElement> visibleVariants(TypeElement type) {
    Set<TypeElement> all = new LinkedHashSet<>(subclasses.nearby(type));
    all.addAll(helpers.adaptedBelow(type));
    all.removeIf(each -> !scope.viewpoint.sees(each) || helpers.isCoveredByOther(each));
    return List.copyOf(all);
  }

  /** Searches breadth first. Only a step into a class counts as depth. */
  private boolean finds(
      TypeMirror start,
      int depth,
      boolean anyArgument,
      Function<DeclaredType, List<TypeMirror>> partsOfClass) {
    Set<TypeName> seen = new HashSet<>();
    Deque<TypeMirror> level = new ArrayDeque<>(List.of(start));
    for (int left = depth; !level.isEmpty(); left--) {
      Deque<TypeMirror> next = new ArrayDeque<>();
      while (!level.isEmpty()) {
        TypeMirror type = java.denotable(level.pop());
        ContainerType container = ContainerType.of(java, type);
        if (scope.isNode(type)) {
          return true;
        } else if (type.getKind() == TypeKind.ARRAY) {
          level.push(((ArrayType) type).getComponentType());
        } else if (type.getKind() == TypeKind.DECLARED && seen.add(TypeName.get(type))) {
          if (anyArgument) {
            level.addAll(((DeclaredType) type).getTypeArguments());
          }
          if (container != null) {
            level.push(container.content());
          } else if (left > 0 && canBeHelper(type)) {
            next.addAll(partsOfClass.apply((DeclaredType) type));
          }
        }
      }
      level = next;
    }
    return false;
  }

  private boolean canBeHelper(TypeMirror type) {
    TypeElement element = JavaTypes.element(type);
    return helpers.isAdapted(element)
        || (!JavaTypes.isEnum(type)
            && !element
                .getQualifiedName()
                .toString()
                .matches("(javax?|kotlin|com.google.common)\\..*"));
  }

  private List<TypeMirror> readableParts(DeclaredType type) {
    List<TypeMirror> parts = new ArrayList<>();
    for (DeclaredType variant : variants(type)) {
      parts.addAll(parts(variant, true));
    }
    return parts;
  }

  private List<TypeMirror> allParts(DeclaredType type) {
    List<TypeMirror> parts = new ArrayList<>(parts(type, false));
    // A collection of the user's own may keep its elements in an array of objects.
    parts.addAll(java.argumentsAs(type, java.declared(Iterable.class)));
    parts.addAll(java.argumentsAs(type, java.declared(Map.class)));
    for (TypeElement variant : subclasses.nearby(JavaTypes.element(type))) {
      parts.addAll(parts(instantiated(variant, type), false));
    }
    return parts;
  }

  /** The classes beside the IR are no services of a library, so they count at any depth. */
  private List<TypeMirror> ownParts(DeclaredType type) {
    boolean isOwn =
        java.elements
            .getPackageOf(type.asElement())
            .equals(java.elements.getPackageOf(scope.header.declaration()));
    return isOwn ? allParts(type) : List.of();
  }

  private List<TypeMirror> parts(DeclaredType type, boolean readableOnly) {
    TypeElement element = JavaTypes.element(type);
    if (scope.isNode(type)) {
      return List.of(type);
    } else if (helpers.isAdapted(element) && !helpers.fieldTypes(element).isEmpty()) {
      return helpers.fieldTypes(element);
    } else if (JavaTypes.isEnum(type)) {
      return List.of();
    }
    return states
        .computeIfAbsent(
            TypeName.get(type),
            key -> new StateReader(scope, instantiated(element, type), null).read())
        .stream()
        .filter(property -> property.reader() != null || !readableOnly)
        .filter(property -> !scope.header.attributes().has(element, property.spellings()))
        .filter(property -> !scope.header.metadata().has(element, property.spellings()))
        .map(Property::type)
        .toList();
  }

  /** Gives a subclass the type arguments that it has where {@code type} is expected. */
  private DeclaredType instantiated(TypeElement subclass, DeclaredType type) {
    List<? extends TypeMirror> given = type.getTypeArguments();
    List<? extends TypeMirror> passedUp = java.argumentsAs(subclass.asType(), type);
    List<TypeMirror> arguments = new ArrayList<>();
    for (var parameter : subclass.getTypeParameters()) {
      TypeMirror argument = parameter.asType();
      for (int i = 0; i < Math.min(given.size(), passedUp.size()); i++) {
        if (java.types.isSameType(passedUp.get(i), parameter.asType())) {
          argument = given.get(i);
        }
      }
      arguments.add(java.denotable(argument));
    }
    return java.types.getDeclaredType(subclass, arguments.toArray(new TypeMirror[0]));
  }
}
