package dev.regraft.processor.rule;

import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Code;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;

/**
 * A typed expression.
 *
 * @param code safe to use as an operand: anything looser than a call has parentheses
 * @param nullable whether it is declared to be null at times
 */
public record Term(Code code, TypeMirror type, boolean nullable, Form form) {
  public static Term of(Code code, TypeMirror type) {
    return new Term(code, type, false, new Opaque());
  }

  public Term orNull(boolean mayBeNull) {
    return new Term(code, type, mayBeNull, form);
  }

  public Term withForm(Form known) {
    return new Term(code, type, nullable, known);
  }

  /** Returns the names of the bindings that it reads. */
  public Set<String> variables() {
    return code.holes()
        .flatMap(
            hole -> hole instanceof Variable variable ? Stream.of(variable.name) : Stream.empty())
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** What the analyses can know about its value. */
  public sealed interface Form {}

  /** Nothing. */
  public record Opaque() implements Form {}

  /** It is a binding. In code, the same object is the hole for the binding. */
  public record Variable(String name) implements Form, Code.Hole {}

  /** It is a boxed primitive or a string, or the name of an enum constant. */
  public record Constant(Object value) implements Form {}

  /** It is a new node, with one term for each field of the operation's class. */
  public record Built(Op op, List<Term> fields) implements Form {}

  /** It is a list of just these items, or an {@code Optional} with one or none. */
  public record Listed(List<Term> items) implements Form {}

  /** It is null if a chain in it {@code isEmpty}, and otherwise {@code whole}. */
  public record Partial(Code isEmpty, Term whole) implements Form {}

  /** It is an implicit field of the matched node. */
  public record Copied(String field) implements Form {}

  /** A hole for the top node of the first chain of {@code op} that the pattern matched. */
  public record ChainTop(Op op) implements Code.Hole {
    /** Returns a name for the node, which no user can write. */
    public String name() {
      return "*" + op.name();
    }
  }
}
