package dev.regraft.processor.ir;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.TypeName;
import dev.regraft.processor.diagnostic.Suggestions;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Works out what the fields of one class are from their types.
 *
 * @param ownerName the name of the class in patterns
 * @param impliesChildren whether each field counts as marked {@code @Children}
 */
record FieldReader(
    IrScope scope,
    NodeSearch search,
    ContainerReader containers,
    DeclaredType owner,
    String ownerName,
    boolean impliesChildren) {
  /**
   * Where a field comes from.
   *
   * @param spellings the names by which {@code @Ir} may mean it
   * @param where the place for messages
   */
  record Origin(
      TypeMirror written,
      UnaryOperator<Code> reader,
      Collection<String> spellings,
      Element where) {}

  Field read(Declared declared, Origin origin) {
    JavaTypes java = scope.java;
    JavaTypes.requireResolved(origin.written, origin.where);
    TypeMirror type = java.denotable(origin.written);
    String name = declared.name();
    if (!scope.viewpoint.sees(type)) {
      throw scope.bad(origin.where, "the type of " + name + " is not visible to generated code");
    }
    Field.Role role = role(declared, origin.spellings);
    Field.Arity arity = arity(declared, type);
    TypeMirror content =
        switch (arity) {
          case LIST -> requireNonNull(java.contentOf(type, List.class));
          case OPTIONAL -> requireNonNull(java.contentOf(type, Optional.class));
          default -> type;
        };
    checkRole(declared, role, type, content, origin.where);
    if (role != Field.Role.ATTRIBUTE || isKeptAttribute(origin.spellings)) {
      return plain(declared, role, arity, type, content, origin);
    }
    boolean reachesIn = impliesChildren || declared.markedChildren();
    boolean holdsNulls = arity == Field.Arity.LIST && declared.nullDepths().contains(1);
    if (scope.isNode(content) && !(holdsNulls && reachesIn)) {
      if (holdsNulls) {
        warn(
            origin,
            ownerName + "." + name + " may hold null, at which a rewrite stops; mark it @Children");
      }
      return child(declared, arity, type, content, origin);
    }
    Container container = reachesIn ? containers.read(type, declared.nullDepths()) : null;
    checkHidden(declared, type, container, origin);
    return container == null
        ? plain(declared, role, arity, type, content, origin)
        : contained(declared, type, container, origin);
  }

  Field.Role role(Declared declared, Collection<String> spellings) {
    return scope.header.metadata().has(element(), spellings)
        ? Field.Role.METADATA
        : declared.role();
  }

  boolean isKeptAttribute(Collection<String> spellings) {
    return scope.header.attributes().has(element(), spellings);
  }

  private TypeElement element() {
    return JavaTypes.element(owner);
  }

  private void checkRole(
      Declared declared, Field.Role role, TypeMirror type, TypeMirror content, Element where) {
    String name = declared.name();
    if (role == Field.Role.OPERATOR && !JavaTypes.isEnum(type)) {
      throw scope.bad(where, "the @Operator " + name + " must be an enum");
    } else if (role == Field.Role.OPERATOR && !scope.isNode(owner)) {
      throw scope.bad(where, ownerName + " is no node, so " + name + " cannot be an @Operator");
    } else if (role == Field.Role.IMPLICIT && scope.isNode(content)) {
      throw scope.bad(where, "the child " + name + " cannot be @Implicit; only an attribute can");
    } else if (role != Field.Role.ATTRIBUTE && declared.markedChildren()) {
      throw scope.bad(where, name + " cannot be both @Children and an attribute; choose one");
    }
  }

  private void checkHidden(
      Declared declared, TypeMirror type, @Nullable Container container, Origin origin) {
    String field = Names.of(element()) + "." + declared.name();
    if (container == null && declared.markedChildren()) {
      throw scope.bad(
          origin.where,
          ("@Children finds no node that it can reach in the %s of %s; use a collection, an array,"
                  + " an Optional, the values of a Map, or a class with getters")
              .formatted(Names.ofType(type), field));
    } else if (scope.layout.isCompiled()) {
      return;
    }
    if (container != null && hasNodesInKeys(type)) {
      warn(
          origin,
          "the nodes in the keys of " + field + " are never rewritten; use a list of pairs");
    } else if (container == null && search.suspects(type)) {
      warn(
          origin,
          ("%s is an attribute, so the nodes in its %s are never rewritten; %s, or if that is meant"
                  + " name it in @Ir(attributes = \"%1$s\")")
              .formatted(
                  field,
                  Names.ofType(type),
                  !impliesChildren && search.reaches(type)
                      ? "mark it @Children"
                      : "hold them where @Children reaches, or give their holder getters or an adapter"));
    }
  }

  private boolean hasNodesInKeys(TypeMirror type) {
    ContainerType container = ContainerType.of(scope.java, type);
    return container != null
        && (hasNodesInKeys(container.content())
            || (container.kind() == Container.Kind.MAP
                && search.suspects(((DeclaredType) type).getTypeArguments().get(0))));
  }

  private void warn(Origin origin, String message) {
    scope.warn(origin.where, Tag.HIDDEN_CHILDREN, message);
  }

  private Field child(
      Declared declared, Field.Arity arity, TypeMirror type, TypeMirror content, Origin origin) {
    if (JavaTypes.element(content).getTypeParameters().isEmpty()) {
      return plain(declared, Field.Role.CHILD, arity, type, content, origin);
    }
    // Rules do not track the type arguments of nodes.
    JavaTypes java = scope.java;
    TypeMirror any = java.wildcarded(JavaTypes.element(content));
    TypeMirror whole =
        arity == Field.Arity.LIST || arity == Field.Arity.OPTIONAL
            ? java.types.getDeclaredType(
                JavaTypes.element(type), java.types.getWildcardType(any, null))
            : any;
    return plain(declared, Field.Role.CHILD, arity, whole, any, origin);
  }

  private Field plain(
      Declared declared,
      Field.Role role,
      Field.Arity arity,
      TypeMirror type,
      TypeMirror content,
      Origin origin) {
    return new Field(
        declared.name(),
        role,
        arity,
        type,
        content,
        arity == Field.Arity.NULLABLE,
        false,
        declared.source().isEmpty() ? null : declared.source(),
        declared.prefix(),
        new Field.Storage(
            type,
            JavaTypes.same(type, origin.written),
            role != Field.Role.CHILD && scope.isNode(content),
            false,
            origin.reader,
            null));
  }

  private Field contained(Declared declared, TypeMirror type, Container container, Origin origin) {
    TypeMirror view = container.view();
    String constant =
        scope.partName(
            TypeName.get(owner) + " " + ownerName + " " + declared.name(),
            Names.shouted(ownerName) + "_" + Names.shouted(declared.name()));
    Field.Holder holder =
        new Field.Holder(
            container,
            scope.parts,
            constant,
            !container.converts() && scope.java.types.isAssignable(type, view),
            !container.converts() && scope.java.types.isAssignable(view, type));
    return new Field(
        declared.name(),
        Field.Role.CHILD,
        container.arity(),
        view,
        container.contentView(),
        declared.isNullable(),
        false,
        null,
        "",
        new Field.Storage(
            type, JavaTypes.same(type, origin.written), false, false, origin.reader, holder));
  }

  /** Refuses fields that do not go together. */
  void checkTogether(Element where, List<Field> fields) {
    if (fields.stream().filter(field -> field.role() == Field.Role.OPERATOR).count() > 1) {
      throw scope.bad(where, ownerName + " has more than one @Operator");
    }
    List<String> children =
        fields.stream()
            .filter(field -> field.isChild() && field.arity() == Field.Arity.ONE)
            .map(Field::name)
            .toList();
    for (Field field : fields) {
      String source = field.source();
      if (source != null && !children.contains(source)) {
        throw scope.bad(
            where,
            "%s cannot come from %s, which is not a child that is always one node%s"
                .formatted(
                    field.name(), source, Suggestions.among(source, children, "leave out from")));
      }
    }
  }

  private static Field.Arity arity(Declared declared, TypeMirror type) {
    if (declared.isNullable()
        && declared.role() != Field.Role.OPERATOR
        && !type.getKind().isPrimitive()) {
      return Field.Arity.NULLABLE;
    }
    if (JavaTypes.is(type, List.class)) {
      return Field.Arity.LIST;
    }
    return JavaTypes.is(type, Optional.class) ? Field.Arity.OPTIONAL : Field.Arity.ONE;
  }
}
