package dev.regraft.processor.ir;

import com.palantir.javapoet.TypeName;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** The classes that are no nodes, and that fields of children have turned out to hold. */
final class Helpers {
  private final IrScope scope;
  private final List<Adapter> adapters;
  private final List<DeclaredType> found = new ArrayList<>();
  private final Set<TypeName> seen = new HashSet<>();

  /** {@code adapters} are those of classes that are no nodes. */
  Helpers(IrScope scope, List<Adapter> adapters) {
    this.scope = scope;
    this.adapters = adapters;
  }

  /** Returns the helpers so far. Reading one may add others. */
  List<DeclaredType> found() {
    return found;
  }

  /** Notes a helper, and returns the code of the engine's {@code Helper} for it. */
  Code constant(DeclaredType type) {
    if (seen.add(TypeName.get(type))) {
      found.add(type);
    }
    return Code.of("$T.$L", scope.parts, constantName(type));
  }

  String constantName(DeclaredType type) {
    String name = Names.shouted(Names.of(type.asElement())) + "_HELPER";
    return scope.partName(TypeName.get(type).toString(), name);
  }

  @Nullable Adapter adapterOf(TypeElement type) {
    return adapters.stream().filter(each -> each.target().equals(type)).findFirst().orElse(null);
  }

  boolean isAdapted(TypeElement type) {
    return adapterOf(type) != null;
  }

  List<TypeElement> adaptedBelow(TypeElement type) {
    return adapters.stream()
        .map(Adapter::target)
        .filter(target -> scope.java.isSubclass(target.asType(), type.asType()))
        .toList();
  }

  /** Returns whether the adapter of an abstract supertype describes this class. */
  boolean isCoveredByOther(TypeElement type) {
    return adapters.stream().anyMatch(each -> !each.target().equals(type) && each.fits(type));
  }

  /** Returns what the {@code create} of a class's adapter takes. */
  List<TypeMirror> fieldTypes(TypeElement type) {
    Adapter adapter = adapterOf(type);
    ExecutableElement create = adapter == null ? null : adapter.create();
    return create == null
        ? List.of()
        : create.getParameters().stream().map(Element::asType).toList();
  }

  List<Adapter> unusedAdapters() {
    return adapters.stream()
        .filter(each -> found.stream().noneMatch(t -> JavaTypes.element(t).equals(each.target())))
        .toList();
  }
}
