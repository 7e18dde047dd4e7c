package dev.regraft.processor.ir;

import dev.regraft.annotations.Children;
import dev.regraft.annotations.Implicit;
import dev.regraft.annotations.Metadata;
import dev.regraft.annotations.Operator;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.Annotations;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeSet;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/**
 * What a field's declaration says, which a class file may not.
 *
 * @param nullDepths where null may stand: 0 is the field, 1 an element of it, and so on
 * @param source the child that {@code @Implicit} names, or empty
 * @param prefix that of the {@code @Operator}, or empty
 */
record Declared(
    String name,
    Field.Role role,
    SortedSet<Integer> nullDepths,
    boolean markedChildren,
    String source,
    String prefix) {
  private static final String CHILDREN = "children";
  private static final String NULL_AT = "null=";
  private static final String PREFIX = "prefix=";

  static Declared plain(String name, Field.Role role) {
    return new Declared(name, role, new TreeSet<>(), false, "", "");
  }

  /**
   * Reads a field from its component or parameter. Whether it is a child is settled later.
   *
   * @param twins other members that stand for the field, on which its annotations may have landed
   */
  static Declared from(Element element, List<? extends Element> twins) {
    Declared declared = on(element);
    for (Element twin : twins) {
      boolean alike = isOptional(typeOf(twin)) == isOptional(typeOf(element));
      declared = declared.and(alike ? on(twin) : on(twin).withoutNulls());
    }
    return declared;
  }

  private static Declared on(Element element) {
    Field.Role role =
        Annotations.has(element, Operator.class)
            ? Field.Role.OPERATOR
            : Annotations.has(element, Metadata.class)
                ? Field.Role.METADATA
                : Annotations.has(element, Implicit.class)
                    ? Field.Role.IMPLICIT
                    : Field.Role.ATTRIBUTE;
    return new Declared(
        Names.of(element),
        role,
        nullDepths(element),
        Annotations.has(element, Children.class),
        identifier(element, Implicit.class, "from", "the name of one child"),
        identifier(element, Operator.class, "prefix", "the start of a name"));
  }

  private static String identifier(
      Element element, Class<? extends Annotation> annotation, String member, String meaning) {
    List<Object> values = Annotations.values(element, annotation.getName(), member);
    String text = values.isEmpty() ? "" : values.get(0).toString();
    if (!text.isEmpty() && !SourceVersion.isIdentifier(text)) {
      throw Problem.on(
          element,
          Tag.BAD_IR,
          "%s in @%s must be %s".formatted(member, annotation.getSimpleName(), meaning));
    }
    return text;
  }

  private static SortedSet<Integer> nullDepths(Element element) {
    SortedSet<Integer> depths = new TreeSet<>();
    if (Annotations.isNullable(element, typeOf(element))) {
      depths.add(0);
    }
    int depth = 1;
    for (TypeMirror inner = content(typeOf(element)); inner != null; inner = content(inner)) {
      if (Annotations.isNullable(inner)) {
        depths.add(depth);
      }
      depth++;
    }
    return depths;
  }

  /** What a container holds is its last type argument. */
  private static @Nullable TypeMirror content(TypeMirror type) {
    TypeMirror inner =
        switch (type.getKind()) {
          case ARRAY -> ((ArrayType) type).getComponentType();
          case DECLARED ->
              ((DeclaredType) type).getTypeArguments().stream().reduce((a, b) -> b).orElse(null);
          default -> null;
        };
    return inner instanceof WildcardType wildcard ? wildcard.getExtendsBound() : inner;
  }

  static TypeMirror typeOf(Element member) {
    return member instanceof ExecutableElement method ? method.getReturnType() : member.asType();
  }

  private static boolean isOptional(TypeMirror type) {
    return JavaTypes.is(type, Optional.class);
  }

  boolean isNullable() {
    return nullDepths.contains(0);
  }

  /** Returns what two declarations of one field say together. */
  Declared and(Declared other) {
    SortedSet<Integer> depths = new TreeSet<>(nullDepths);
    depths.addAll(other.nullDepths);
    return new Declared(
        name,
        role == Field.Role.ATTRIBUTE ? other.role : role,
        depths,
        markedChildren || other.markedChildren,
        source.isEmpty() ? other.source : source,
        prefix.isEmpty() ? other.prefix : prefix);
  }

  Declared withoutNulls() {
    return new Declared(name, role, new TreeSet<>(), markedChildren, source, prefix);
  }

  Declared as(String otherName, Field.Role otherRole) {
    return new Declared(otherName, otherRole, nullDepths, markedChildren, source, prefix);
  }

  /** Reads {@code name:ROLE:source?;option;option}, of which all after the role may be missing. */
  static Declared parse(String word) {
    List<String> options = List.of(word.split(";", -1));
    String[] parts = options.get(0).split("[:?]", -1);
    SortedSet<Integer> depths = new TreeSet<>();
    if (options.get(0).endsWith("?")) {
      depths.add(0);
    }
    String prefix = "";
    for (String option : options) {
      if (option.startsWith(NULL_AT)) {
        depths.add(Integer.valueOf(option.substring(NULL_AT.length())));
      } else if (option.startsWith(PREFIX)) {
        prefix = option.substring(PREFIX.length());
      }
    }
    // Release 0.1.0 wrote down which attributes had turned out to be children.
    Field.Role role = Field.Role.valueOf(parts[1]);
    return new Declared(
        parts[0],
        role == Field.Role.CHILD ? Field.Role.ATTRIBUTE : role,
        depths,
        options.contains(CHILDREN),
        parts.length > 2 ? parts[2] : "",
        prefix);
  }

  String word() {
    StringJoiner word = new StringJoiner(";");
    word.add(
        name + ":" + role + (source.isEmpty() ? "" : ":" + source) + (isNullable() ? "?" : ""));
    nullDepths.tailSet(1).forEach(depth -> word.add(NULL_AT + depth));
    if (markedChildren) {
      word.add(CHILDREN);
    }
    return (prefix.isEmpty() ? word : word.add(PREFIX + prefix)).toString();
  }
}
