package dev.regraft.processor.ir;

import dev.regraft.annotations.Ir;
import dev.regraft.processor.java.Annotations;
import java.util.List;
import javax.lang.model.element.TypeElement;

/**
 * What {@code @Ir} says.
 *
 * @param root the adapted class, or else the declaration
 */
record IrHeader(
    TypeElement declaration,
    TypeElement root,
    List<TypeElement> operations,
    List<String> packages,
    List<TypeElement> sorts,
    FieldNames metadata,
    FieldNames attributes,
    FieldNames derived) {
  static IrHeader of(TypeElement declaration) {
    List<TypeElement> adapted = Annotations.classes(declaration, Ir.class, "adapts");
    return new IrHeader(
        declaration,
        adapted.isEmpty() ? declaration : adapted.get(0),
        Annotations.classes(declaration, Ir.class, "operations"),
        strings(declaration, "packages"),
        Annotations.classes(declaration, Ir.class, "sorts"),
        new FieldNames("metadata", strings(declaration, "metadata")),
        new FieldNames("attributes", strings(declaration, "attributes")),
        new FieldNames("derived", strings(declaration, "derived")));
  }

  private static List<String> strings(TypeElement declaration, String member) {
    return Annotations.values(declaration, Ir.class.getName(), member).stream()
        .map(String::valueOf)
        .toList();
  }

  boolean adapts() {
    return !root.equals(declaration);
  }
}
