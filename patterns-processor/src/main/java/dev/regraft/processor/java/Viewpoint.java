package dev.regraft.processor.java;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** What the code that is generated into one package can see and call. */
public final class Viewpoint {
  private final JavaTypes java;
  private final PackageElement home;
  private final Map<TypeElement, Map<String, List<Element>>> members = new HashMap<>();
  private boolean needsHome;
  private boolean mayThrowChecked;

  public Viewpoint(JavaTypes java, Element anchor) {
    this.java = java;
    home = java.elements.getPackageOf(anchor);
  }

  public String packageName() {
    return home.getQualifiedName().toString();
  }

  /** Returns whether anything that was used is hidden from other packages. */
  public boolean needsHome() {
    return needsHome;
  }

  /** Returns whether anything that was used declares an exception. */
  public boolean mayThrowChecked() {
    return mayThrowChecked;
  }

  /**
   * Returns whether this member or class, with the classes around a class, is visible. All that
   * generated code names is asked about here, so this also notes the dependency.
   */
  public boolean sees(Element element) {
    java.notes.dependOn(element instanceof TypeElement type ? type : SourceNotes.topLevel(element));
    Set<Modifier> modifiers = element.getModifiers();
    boolean visible =
        modifiers.contains(Modifier.PUBLIC)
            || (!modifiers.contains(Modifier.PRIVATE)
                && java.elements.getPackageOf(element).equals(home));
    return visible
        && (!(element instanceof TypeElement
                && element.getEnclosingElement() instanceof TypeElement outer)
            || sees(outer));
  }

  public boolean sees(TypeMirror type) {
    return !JavaTypes.mentions(
        type, part -> part.getKind() == TypeKind.DECLARED && !sees(JavaTypes.element(part)));
  }

  /** Returns whether a descriptor can call a method, where no checked exception can pass. */
  public boolean canCall(ExecutableElement method) {
    return sees(method)
        && method.getThrownTypes().stream()
            .allMatch(thrown -> java.isSubclass(thrown, java.declared(RuntimeException.class)));
  }

  /** Notes that generated code names this member or class. */
  public void use(Element element) {
    for (Element part = element;
        part != null && (part instanceof TypeElement || part.equals(element));
        part = part.getEnclosingElement()) {
      needsHome |= !part.getModifiers().contains(Modifier.PUBLIC);
    }
    if (element instanceof ExecutableElement method) {
      mayThrowChecked |= !method.getThrownTypes().isEmpty();
      method.getParameters().forEach(parameter -> use(parameter.asType()));
      use(method.getReturnType());
    }
  }

  public void use(TypeMirror type) {
    JavaTypes.mentions(
        type,
        part -> {
          if (part.getKind() == TypeKind.DECLARED) {
            use(JavaTypes.element(part));
          }
          return false;
        });
  }

  /** Returns why generated code cannot call this method, or null if it can. */
  public @Nullable String obstacle(ExecutableElement method) {
    if (!sees(method)) {
      return method.getModifiers().contains(Modifier.PRIVATE)
          ? "it is private; remove that modifier"
          : "it is in another package; make it public";
    }
    for (TypeMirror thrown : method.getThrownTypes()) {
      TypeMirror erased = java.types.erasure(thrown);
      if (!java.isSubclass(erased, java.declared(Exception.class))
          && !java.isSubclass(erased, java.declared(Error.class))) {
        return "it throws " + Names.ofType(thrown) + "; declare an Exception instead";
      }
    }
    return Stream.concat(
            method.getParameters().stream().map(Element::asType), Stream.of(method.getReturnType()))
        .filter(type -> !sees(type))
        .map(
            type ->
                "the type " + Names.ofType(type) + " in its signature is hidden; make it visible")
        .findFirst()
        .orElse(null);
  }

  /** Returns the members of a class with this name, inherited ones too, visible or not. */
  public List<Element> members(TypeElement type, String name) {
    return membersByName(type).getOrDefault(name, List.of());
  }

  public Map<String, List<Element>> membersByName(TypeElement type) {
    return members.computeIfAbsent(
        type,
        key -> {
          java.notes.dependOn(key);
          Set<Element> all = new LinkedHashSet<>(java.elements.getAllMembers(key));
          all.addAll(key.getEnclosedElements());
          return all.stream().collect(Collectors.groupingBy(Names::of));
        });
  }

  /** Returns the class that declares a member. */
  public static TypeElement ownerOf(Element member) {
    return (TypeElement) requireNonNull(member.getEnclosingElement());
  }

  public static boolean isStatic(Element element) {
    return element.getModifiers().contains(Modifier.STATIC);
  }
}
