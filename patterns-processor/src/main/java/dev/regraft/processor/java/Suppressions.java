package dev.regraft.processor.java;

import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** Reads {@code @SuppressWarnings}, from the notes if the class comes from its class file. */
public final class Suppressions {
  private Suppressions() {}

  /** Returns whether this key is suppressed, on the element or around it. */
  public static boolean has(JavaTypes java, Element element, String key) {
    List<String> all = noteAround(java, element);
    return !all.isEmpty()
        && Stream.iterate(element, SourceNotes::isInClass, Element::getEnclosingElement)
            .anyMatch(around -> all.contains(path(java, around) + " " + key));
  }

  /** Notes, and returns, each of Regraft's keys that the top-level class has, with its place. */
  public static List<String> noteAround(JavaTypes java, Element element) {
    TypeElement top = SourceNotes.topLevel(element);
    return java.notes.once(top, "suppressed", () -> within(java, top).toList());
  }

  private static Stream<String> within(JavaTypes java, Element element) {
    List<? extends Element> inside =
        element instanceof ExecutableElement method
            ? method.getParameters()
            : element.getEnclosedElements();
    return Stream.concat(
        Annotations.strings(element, SuppressWarnings.class.getName()).stream()
            .filter(key -> key.startsWith("regraft"))
            .map(key -> path(java, element) + " " + key),
        inside.stream().flatMap(each -> within(java, each)));
  }

  /** A parameter goes by its position, since a class file may lack its name. */
  private static String path(JavaTypes java, Element element) {
    Element around = element.getEnclosingElement();
    if (around instanceof ExecutableElement method) {
      return path(java, method) + "." + method.getParameters().indexOf(element);
    }
    String own = java.signature(element);
    return around != null && SourceNotes.isInClass(around) ? path(java, around) + "." + own : own;
  }
}
