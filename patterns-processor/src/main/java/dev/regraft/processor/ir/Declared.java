package dev.regraft.processor.ir;

import dev.regraft.annotations.Implicit;
import dev.regraft.annotations.Metadata;
import dev.regraft.annotations.Operator;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.Annotations;
import dev.regraft.processor.java.Names;
import java.util.List;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/** What a field's declaration says, which a class file may not. */
record Declared(String name, Field.Role role, boolean nullable, @Nullable String source) {
  Declared(String name, Field.Role role, boolean nullable) {
    this(name, role, nullable, null);
  }

  /** Reads a field from its component or parameter. Whether it is a child is settled later. */
  static Declared from(Element element, List<? extends Element> twins) {
    Field.Role role =
        Annotations.has(element, Operator.class)
            ? Field.Role.OPERATOR
            : Annotations.has(element, Metadata.class)
                ? Field.Role.METADATA
                : Annotations.has(element, Implicit.class)
                    ? Field.Role.IMPLICIT
                    : Field.Role.ATTRIBUTE;
    // An annotation on a record component lands on whichever of its members it may target.
    boolean nullable =
        Annotations.isNullable(element, element.asType())
            || twins.stream()
                .anyMatch(
                    twin ->
                        Annotations.isNullable(
                            twin,
                            twin instanceof ExecutableElement method
                                ? method.getReturnType()
                                : twin.asType()));
    List<Object> from = Annotations.values(element, Implicit.class.getName(), "from");
    String source = from.isEmpty() || from.get(0).equals("") ? null : from.get(0).toString();
    if (source != null && !SourceVersion.isIdentifier(source)) {
      throw Problem.on(element, Tag.BAD_IR, "from in @Implicit must be the name of one child");
    }
    return new Declared(Names.of(element), role, nullable, source);
  }

  static Declared parse(String word) {
    String[] parts = word.split("[:?]", -1);
    String source = parts.length > 2 && !parts[2].isEmpty() ? parts[2] : null;
    return new Declared(parts[0], Field.Role.valueOf(parts[1]), word.endsWith("?"), source);
  }

  String word() {
    return name + ":" + role + (source == null ? "" : ":" + source) + (nullable ? "?" : "");
  }
}
