package dev.regraft.processor.ir;

import static java.util.Objects.requireNonNull;

import dev.regraft.processor.java.Code;
import java.util.function.Function;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * How a value holds children.
 *
 * @param view its type as rules see it, in which each collection is a {@code List}
 * @param content how each of its elements holds them, if it has elements
 * @param converts whether the view is another object than the value
 * @param maker gives the engine's {@code Container} for a field of some name
 * @param viewMaker gives that of the view
 */
public record Container(
    Kind kind,
    TypeMirror view,
    @Nullable Container content,
    boolean converts,
    Function<String, Code> maker,
    Function<String, Code> viewMaker) {
  /** What the value is. */
  public enum Kind {
    NODE,
    /** An object of a helper class, or else a node if the type allows that. */
    HELPER,
    NULLABLE,
    OPTIONAL,
    COLLECTION,
    MAP
  }

  Field.Arity arity() {
    if (kind == Kind.NODE) {
      return Field.Arity.ONE;
    } else if (content == null || content.kind != Kind.NODE) {
      return Field.Arity.NESTED;
    }
    return switch (kind) {
      case NULLABLE -> Field.Arity.NULLABLE;
      case OPTIONAL -> Field.Arity.OPTIONAL;
      case COLLECTION -> Field.Arity.LIST;
      default -> Field.Arity.NESTED;
    };
  }

  /** Returns the type of one value, as {@link Field#content} is defined. */
  TypeMirror contentView() {
    return arity() == Field.Arity.NESTED || kind == Kind.NODE ? view : requireNonNull(content).view;
  }
}
