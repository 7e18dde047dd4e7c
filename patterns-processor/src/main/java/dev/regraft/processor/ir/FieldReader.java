package dev.regraft.processor.ir;

import static java.util.Objects.requireNonNull;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Report;
import dev.regraft.processor.diagnostic.Suggestions;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Suppressions;
import dev.regraft.processor.java.Viewpoint;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javax.lang.model.element.Element;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Works out what a field is from its type. */
record FieldReader(JavaTypes java, Viewpoint viewpoint, DeclaredType nodeType, Report report) {
  Field read(Declared declared, TypeMirror written, UnaryOperator<Code> reader, Element where) {
    JavaTypes.requireResolved(written, where);
    TypeMirror type = java.denotable(written);
    String name = declared.name();
    if (!viewpoint.sees(type)) {
      throw bad(where, "the type of " + name + " is not visible to generated code");
    }
    Field.Arity arity = arity(declared, type);
    TypeMirror content =
        switch (arity) {
          case LIST -> requireNonNull(java.contentOf(type, List.class));
          case OPTIONAL -> requireNonNull(java.contentOf(type, Optional.class));
          default -> type;
        };
    Field.Role role = declared.role();
    if (role == Field.Role.OPERATOR && !JavaTypes.isEnum(type)) {
      throw bad(where, "the @Operator " + name + " must be an enum");
    }
    if (role == Field.Role.ATTRIBUTE && java.isSubclass(content, nodeType)) {
      role = Field.Role.CHILD;
    } else if (role == Field.Role.IMPLICIT && java.isSubclass(content, nodeType)) {
      throw bad(where, "the child " + name + " cannot be @Implicit; only an attribute can");
    } else if (role == Field.Role.ATTRIBUTE && hidesNodes(type)) {
      warnOfHiddenNodes(name, type, where);
    }
    if (role == Field.Role.CHILD && !JavaTypes.element(content).getTypeParameters().isEmpty()) {
      // Rules do not track the type arguments of nodes.
      content = java.wildcarded(JavaTypes.element(content));
      boolean wrapped = arity == Field.Arity.LIST || arity == Field.Arity.OPTIONAL;
      type =
          wrapped
              ? java.types.getDeclaredType(
                  JavaTypes.element(type), java.types.getWildcardType(content, null))
              : content;
    }
    return new Field(
        name, role, arity, type, content, JavaTypes.same(type, written), reader, declared.source());
  }

  /** Refuses an {@code @Implicit(from = ...)} that names no child which is always there. */
  static void checkSources(Element where, List<Field> fields) {
    List<String> children =
        fields.stream()
            .filter(field -> field.isChild() && field.arity() == Field.Arity.ONE)
            .map(Field::name)
            .toList();
    for (Field field : fields) {
      String source = field.source();
      if (source != null && !children.contains(source)) {
        throw bad(
            where,
            "%s cannot come from %s, which is not a child that is always one node%s"
                .formatted(
                    field.name(), source, Suggestions.among(source, children, "leave out from")));
      }
    }
  }

  private static Field.Arity arity(Declared declared, TypeMirror type) {
    if (declared.nullable()
        && declared.role() != Field.Role.OPERATOR
        && !type.getKind().isPrimitive()) {
      return Field.Arity.NULLABLE;
    }
    if (JavaTypes.is(type, List.class)) {
      return Field.Arity.LIST;
    }
    return JavaTypes.is(type, Optional.class) ? Field.Arity.OPTIONAL : Field.Arity.ONE;
  }

  private boolean hidesNodes(TypeMirror type) {
    return JavaTypes.mentions(
        type,
        part ->
            java.isSubclass(part, nodeType)
                || (part.getKind() == TypeKind.DECLARED
                    && JavaTypes.element(part).getRecordComponents().stream()
                        .anyMatch(
                            component ->
                                JavaTypes.mentions(
                                    component.asType(), t -> java.isSubclass(t, nodeType)))));
  }

  private void warnOfHiddenNodes(String name, TypeMirror type, Element where) {
    if (Suppressions.has(java, where, Tag.HIDDEN_CHILDREN.key())) {
      return;
    }
    report.warning(
        Problem.on(
            where,
            Tag.HIDDEN_CHILDREN,
            ("%s is an attribute, so the nodes in its %s are never rewritten; hold children"
                    + " directly, in a List or in an Optional")
                .formatted(name, Names.ofType(type))));
  }

  private static Problem bad(Element where, String message) {
    return Problem.on(where, Tag.BAD_IR, message);
  }
}
