package dev.regraft.processor.ir;

import dev.regraft.annotations.Adapts;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.java.Annotations;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Viewpoint;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** A type that is marked {@code @Adapts}, and the class that it describes. */
record Adapter(IrScope scope, TypeElement declaration, TypeElement target) {
  static Adapter of(IrScope scope, TypeElement declaration) {
    List<TypeElement> targets = Annotations.classes(declaration, Adapts.class, "value");
    if (targets.isEmpty()) {
      throw misplaced(scope, declaration);
    }
    return new Adapter(scope, declaration, targets.get(0));
  }

  static Problem misplaced(IrScope scope, TypeElement declaration) {
    List<TypeElement> sorts = scope.header.sorts();
    return scope.bad(
        declaration,
        "@Adapts must name a subtype of %s, or a helper class that a field of children holds"
            .formatted(
                sorts.isEmpty()
                    ? Names.ofType(scope.nodeType)
                    : String.join(" or ", sorts.stream().map(Names::of).toList())));
  }

  boolean has(String method) {
    return ElementFilter.methodsIn(declaration.getEnclosedElements()).stream()
        .anyMatch(candidate -> Names.of(candidate).equals(method));
  }

  /** Returns whether it is meant for this very class, where operations are derived. */
  boolean fits(TypeElement type) {
    return Subclasses.isAbstract(target)
        ? scope.java.isSubclass(type.asType(), target.asType())
        : type.equals(target);
  }

  @Nullable ExecutableElement create() {
    return widest(scope, staticMethods(scope, declaration, "create"), declaration, target);
  }

  /** Returns the static method that reads a field, or null. */
  @Nullable ExecutableElement reader(String name) {
    return staticMethods(scope, declaration, name).stream()
        .filter(method -> method.getParameters().size() == 1 && scope.viewpoint.canCall(method))
        .filter(
            method ->
                scope.java.isSubclass(target.asType(), method.getParameters().get(0).asType()))
        .findFirst()
        .orElse(null);
  }

  /** Refuses a {@code matches} or a {@code rebuild} that generated code could not call. */
  void checkOptionalMethods() {
    ExecutableElement matches = reader("matches");
    if (has("matches")
        && (matches == null || matches.getReturnType().getKind() != TypeKind.BOOLEAN)) {
      throw scope.bad(
          declaration, "write matches as: static boolean matches(" + Names.of(target) + " node)");
    }
    if (has("matches") && !scope.isNode(target.asType())) {
      throw scope.bad(declaration, "the adapter of a helper fits its whole class; remove matches");
    }
    if (has("rebuild") && !rebuilds()) {
      throw scope.bad(
          declaration,
          "rebuild must be static, and take a " + Names.of(target) + " and then what create takes");
    }
  }

  private boolean rebuilds() {
    ExecutableElement create = create();
    ExecutableElement rebuild =
        widest(scope, staticMethods(scope, declaration, "rebuild"), declaration, target);
    if (create == null
        || rebuild == null
        || rebuild.getParameters().size() != create.getParameters().size() + 1) {
      return false;
    }
    List<? extends VariableElement> taken = rebuild.getParameters();
    return scope.java.isSubclass(target.asType(), taken.get(0).asType())
        && IntStream.range(1, taken.size())
            .allMatch(
                i ->
                    JavaTypes.same(
                        taken.get(i).asType(), create.getParameters().get(i - 1).asType()));
  }

  static List<ExecutableElement> staticMethods(IrScope scope, TypeElement type, String name) {
    return ElementFilter.methodsIn(scope.viewpoint.members(type, name)).stream()
        .filter(Viewpoint::isStatic)
        .toList();
  }

  /** Returns the one creator with the most parameters, of those that could stand for a class. */
  static @Nullable ExecutableElement widest(
      IrScope scope, List<ExecutableElement> all, TypeElement owner, TypeElement made) {
    TypeMirror wanted = scope.isNode(made.asType()) ? scope.nodeType : made.asType();
    List<ExecutableElement> usable =
        all.stream()
            .filter(scope.viewpoint::canCall)
            .filter(
                creator ->
                    creator.getKind() == ElementKind.CONSTRUCTOR
                        || scope.java.isSubclass(creator.getReturnType(), wanted))
            .sorted(Comparator.comparing(creator -> -creator.getParameters().size()))
            .toList();
    if (usable.size() > 1
        && usable.get(0).getParameters().size() == usable.get(1).getParameters().size()) {
      throw scope.bad(
          owner,
          "%s and %s take equally many parameters, so it is unclear which lists the fields"
              .formatted(usable.get(0), usable.get(1)));
    }
    return usable.isEmpty() ? null : usable.get(0);
  }
}
