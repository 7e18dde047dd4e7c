package dev.regraft.processor.ir;

import dev.regraft.processor.java.Code;
import java.util.function.UnaryOperator;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * A field of a class of nodes.
 *
 * @param type its whole type, such as {@code List<Expr>}
 * @param content the type of one value, such as {@code Expr}
 * @param exact whether the creator takes {@code type} as it is, which type variables prevent
 * @param source the child from which a result takes this implicit field, if one is named
 */
public record Field(
    String name,
    Role role,
    Arity arity,
    TypeMirror type,
    TypeMirror content,
    boolean exact,
    UnaryOperator<Code> reader,
    @Nullable String source) {
  /** The same names as in the engine. */
  public enum Role {
    CHILD,
    ATTRIBUTE,
    IMPLICIT,
    METADATA,
    OPERATOR
  }

  /** The same names as in the engine. */
  public enum Arity {
    ONE,
    NULLABLE,
    OPTIONAL,
    LIST
  }

  public boolean isChild() {
    return role == Role.CHILD;
  }

  public boolean isImplicit() {
    return role == Role.IMPLICIT || role == Role.METADATA;
  }

  public boolean isNullable() {
    return arity == Arity.NULLABLE;
  }

  /** Returns the code that reads this field of a node. */
  public Code read(Object node) {
    return reader.apply(Code.of("$L", node));
  }
}
