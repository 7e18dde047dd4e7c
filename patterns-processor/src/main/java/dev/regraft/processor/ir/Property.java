package dev.regraft.processor.ir;

import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Names;
import java.util.Set;
import java.util.function.UnaryOperator;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * A piece of an object's state.
 *
 * @param name that of its Java field, or if only its getter is like it that of the getter
 * @param spellings all the names by which a parameter or the user may mean it
 * @param member its Java field, or the getter if there is no field to see
 * @param reader null if generated code cannot read it
 */
record Property(
    String name,
    Set<String> spellings,
    Element member,
    TypeMirror fieldType,
    boolean isFinal,
    @Nullable Reader reader) {
  /**
   * How a property is read.
   *
   * @param isCertain false if nothing but its type links the getter to the field
   */
  record Reader(Element member, TypeMirror type, UnaryOperator<Code> code, boolean isCertain) {}

  /** Returns it under a name of its own, since a field of a subclass has taken its name. */
  Property hidden() {
    String other = "super" + Names.capitalized(name);
    return new Property(other, Set.of(other), member, fieldType, isFinal, reader);
  }

  /** Returns the name by which messages and {@code @Ir} mean it. */
  String title() {
    return spellings.contains(Names.of(member)) ? Names.of(member) : name;
  }

  /** Returns the type of what is read. */
  TypeMirror type() {
    return reader == null ? fieldType : reader.type;
  }
}
