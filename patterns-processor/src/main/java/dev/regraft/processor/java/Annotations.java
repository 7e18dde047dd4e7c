package dev.regraft.processor.java;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Source;
import dev.regraft.processor.diagnostic.Tag;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads annotations through their mirrors, which works for source and class files alike. */
public final class Annotations {
  private Annotations() {}

  public static @Nullable AnnotationMirror find(Element element, String qualifiedName) {
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      if (((TypeElement) mirror.getAnnotationType().asElement())
          .getQualifiedName()
          .contentEquals(qualifiedName)) {
        return mirror;
      }
    }
    return null;
  }

  public static boolean has(Element element, Class<? extends Annotation> annotation) {
    return find(element, annotation.getName()) != null;
  }

  /** Returns the values that are written for a member, with an array spread. */
  public static List<Object> values(Element element, String annotation, String member) {
    AnnotationMirror mirror = find(element, annotation);
    AnnotationValue value = mirror == null ? null : value(mirror, member);
    if (value == null) {
      return List.of();
    }
    return value.getValue() instanceof List<?> list
        ? list.stream().map(item -> ((AnnotationValue) item).getValue()).toList()
        : List.of(value.getValue());
  }

  public static List<String> strings(Element element, String annotation) {
    return values(element, annotation, "value").stream().map(String::valueOf).toList();
  }

  /** Returns the classes that a member names. {@code void.class} stands for none. */
  public static List<TypeElement> classes(
      Element element, Class<? extends Annotation> annotation, String member) {
    List<TypeElement> classes = new ArrayList<>();
    for (Object value : values(element, annotation.getName(), member)) {
      if (value instanceof DeclaredType type && type.getKind() == TypeKind.DECLARED) {
        classes.add((TypeElement) type.asElement());
      } else if (!(value instanceof TypeMirror type && type.getKind() == TypeKind.VOID)) {
        throw Problem.on(
            element,
            Tag.UNRESOLVED_TYPE,
            "%s in @%s is not a class or interface that the compiler can find; check its name and import"
                .formatted(member, annotation.getSimpleName()));
      }
    }
    return classes;
  }

  /** Returns the text of {@code @Patterns} or {@code @Rule}, or null if there is none. */
  static @Nullable Source source(Element element, Class<? extends Annotation> annotation) {
    AnnotationMirror mirror = find(element, annotation.getName());
    if (mirror == null) {
      return null;
    }
    AnnotationValue value = value(mirror, "value");
    if (value == null || !(value.getValue() instanceof String text) || text.equals("<error>")) {
      throw Problem.on(
          element,
          Tag.UNRESOLVED_TYPE,
          "the value of @"
              + annotation.getSimpleName()
              + " is not a constant string; write a literal or a text block");
    }
    return new Source(text, element, mirror, value, null);
  }

  /** Returns whether any annotation named {@code Nullable} is on the element or on its type. */
  public static boolean isNullable(Element element, TypeMirror type) {
    return isNullable(element) || isNullable(type);
  }

  /** Returns whether any annotation named {@code Nullable} is on this very construct. */
  public static boolean isNullable(AnnotatedConstruct construct) {
    return construct.getAnnotationMirrors().stream()
        .map(mirror -> mirror.getAnnotationType().asElement().getSimpleName())
        .anyMatch(Annotations::meansNullable);
  }

  static boolean meansNullable(CharSequence simpleName) {
    return "Nullable".contentEquals(simpleName) || "CheckForNull".contentEquals(simpleName);
  }

  private static @Nullable AnnotationValue value(AnnotationMirror mirror, String member) {
    for (var entry : mirror.getElementValues().entrySet()) {
      if (entry.getKey().getSimpleName().contentEquals(member)) {
        return entry.getValue();
      }
    }
    return null;
  }
}
