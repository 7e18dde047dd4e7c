package dev.regraft.processor.ir;

import com.palantir.javapoet.ClassName;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import java.util.function.UnaryOperator;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * A field of a class of nodes, or of a helper.
 *
 * @param type its whole type as rules see it, such as {@code List<Expr>}
 * @param content the type of one value, such as {@code Expr}; with nested children the whole type
 * @param isComputed whether the class works it out by itself, so that no result can give it
 * @param source the child from which a result takes this implicit field, if one is named
 * @param prefix stands before the names of an operator's operations
 */
public record Field(
    String name,
    Role role,
    Arity arity,
    TypeMirror type,
    TypeMirror content,
    boolean isNullable,
    boolean isComputed,
    @Nullable String source,
    String prefix,
    Storage storage) {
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
    LIST,
    NESTED
  }

  /**
   * The field as its class has it, such as {@code ImmutableSet<Expr>}.
   *
   * @param exact whether the creator takes {@code type} as it is, which type variables prevent
   * @param byIdentity whether it is an attribute of nodes, whose own equals is never called
   * @param hidesNull whether it is a list of children that is read as an empty one if it is null
   * @param holder null for an attribute, and for children that the engine's own methods map
   */
  public record Storage(
      TypeMirror type,
      boolean exact,
      boolean byIdentity,
      boolean hidesNull,
      UnaryOperator<Code> reader,
      @Nullable Holder holder) {}

  /**
   * The constant in the descriptor that says how a field holds its children.
   *
   * @param isView whether what is stored also has the type that rules see
   * @param takesView whether what rules build can be stored as it is
   */
  public record Holder(
      Container container, ClassName owner, String name, boolean isView, boolean takesView) {
    public Code constant() {
      return Code.of("$T.$L", owner, name);
    }
  }

  public boolean isChild() {
    return role == Role.CHILD;
  }

  public boolean isImplicit() {
    return role == Role.IMPLICIT || role == Role.METADATA;
  }

  /** Returns the code that reads this field of a node, as rules see it. */
  public Code read(Object node) {
    Code stored = readStored(node);
    Holder holder = storage.holder;
    if (holder == null || holder.isView) {
      return stored;
    }
    return holder.container.converts()
        ? Code.of("$L.view($L)", holder.constant(), stored).cast(type)
        : stored.uncheckedCast(type);
  }

  /** Returns the code that reads this field of a node, as its class has it. */
  public Code readStored(Object node) {
    return storage.reader.apply(Code.of("$L", node));
  }

  /** Turns a value as rules see it into one that the class takes. */
  Code toStored(Code view) {
    return storage.holder == null || storage.holder.takesView
        ? view
        : Code.of("$L.fromView($L)", storage.holder.constant(), view.bare()).cast(storage.type);
  }

  /** Returns this list of children, with null as a way to have none. */
  Field hidingNull() {
    UnaryOperator<Code> reader =
        node -> Code.of("$T.orEmpty($L)", Engine.NODE_PARTS, storage.reader.apply(node));
    Storage lenient = new Storage(storage.type, storage.exact, false, true, reader, null);
    return new Field(name, role, arity, type, content, false, isComputed, source, prefix, lenient);
  }

  Field computed() {
    return new Field(name, role, arity, type, content, isNullable, true, source, prefix, storage);
  }
}
