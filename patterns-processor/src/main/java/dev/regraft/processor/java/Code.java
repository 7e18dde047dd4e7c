package dev.regraft.processor.java;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;

/**
 * A fragment of Java: a JavaPoet format and its arguments. An argument for {@code $L} may be
 * another fragment, or a {@link Hole} that the emitter fills. Equal fragments are equal objects.
 */
public record Code(String format, List<Object> arguments) {
  /** Stands for something that has no name until code is emitted, such as a variable. */
  public interface Hole {}

  /** The variables that every matcher has. */
  public enum Given implements Hole {
    /** The node that the matcher was offered. */
    ROOT,
    CONTEXT,
    MATCH,
    /** The uses and consumers of nodes. */
    TOPOLOGY
  }

  /** A constant that is made once from a {@code literal}, in a static field. */
  public record Hoisted(TypeName type, Code initializer, String literal) implements Hole {}

  public static Code of(String format, Object... arguments) {
    // A TypeMirror has no useful equals, and carries annotations that must not be printed.
    return new Code(
        format,
        Arrays.stream(arguments)
            .map(argument -> argument instanceof TypeMirror type ? TypeName.get(type) : argument)
            .toList());
  }

  public static Code join(String separator, List<?> parts) {
    return of(String.join(separator, Collections.nCopies(parts.size(), "$L")), parts.toArray());
  }

  /** Returns a Java literal for a boxed primitive or a string. */
  public static Code literal(Object value) {
    if (value instanceof String text) {
      return of("$L", quoted(text));
    }
    if (value instanceof Character c) {
      return c >= ' ' && c <= '~' && c != '\'' && c != '\\'
          ? of("'$L'", c)
          : of("((char) $L)", (int) c);
    }
    if (value instanceof Double || value instanceof Float) {
      double number = ((Number) value).doubleValue();
      if (!Double.isFinite(number)) {
        String name = number > 0 ? "POSITIVE_INFINITY" : number < 0 ? "NEGATIVE_INFINITY" : "NaN";
        return of("$T.$L", value.getClass(), name);
      }
    }
    if (value instanceof Byte || value instanceof Short) {
      return of("(($L) $L)", value instanceof Byte ? "byte" : "short", value);
    }
    return of(value instanceof Long ? "$LL" : value instanceof Float ? "$LF" : "$L", value);
  }

  /** JavaPoet's own quoting makes a sum of the lines, which cannot stand before a dot. */
  private static String quoted(String text) {
    StringBuilder literal = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '"', '\\' -> literal.append('\\').append(c);
        case '\n' -> literal.append("\\n");
        case '\r' -> literal.append("\\r");
        default -> literal.append(c >= ' ' && c <= '~' ? c : "\\u%04x".formatted((int) c));
      }
    }
    return literal.append('"').toString();
  }

  /** Returns both as one fragment, which is nested no deeper than they are. */
  public Code followedBy(Code next) {
    return new Code(
        format + next.format, Stream.concat(arguments.stream(), next.arguments.stream()).toList());
  }

  /** Returns this code in parentheses, which {@link #bare} takes off again. */
  public Code enclosed() {
    return new Code("(" + format + ")", arguments);
  }

  /** Returns this operand under another type. */
  public Code cast(TypeMirror type) {
    return of("(($T) $L)", type, this);
  }

  /** Casts by way of the raw type, which Java allows whatever the type arguments are. */
  public Code uncheckedCast(TypeMirror type) {
    return TypeName.get(type) instanceof ParameterizedTypeName generic
        ? of("(($T) ($T) $L)", type, generic.rawType(), this)
        : cast(type);
  }

  /** Returns this expression without parentheses around the whole, for a place that needs none. */
  public Code bare() {
    if (format.equals("$L") && arguments.get(0) instanceof Code inner) {
      return inner.bare();
    }
    int depth = 0;
    for (int i = 0; i < format.length() - 1; i++) {
      depth += format.charAt(i) == '(' ? 1 : format.charAt(i) == ')' ? -1 : 0;
      if (depth == 0) {
        return this;
      }
    }
    return depth == 0 ? this : new Code(format.substring(1, format.length() - 1), arguments);
  }

  /** Returns this code with other arguments, at any depth. A replacement is not searched again. */
  public Code replace(UnaryOperator<Object> replacement) {
    List<Object> replaced = new ArrayList<>();
    for (Object argument : arguments) {
      Object other = replacement.apply(argument);
      replaced.add(
          other == argument && other instanceof Code code ? code.replace(replacement) : other);
    }
    return new Code(format, List.copyOf(replaced));
  }

  /** Returns the code, with each hole filled. */
  public CodeBlock render(Function<Hole, CodeBlock> filler) {
    Object[] rendered = arguments.toArray();
    for (int i = 0; i < rendered.length; i++) {
      if (rendered[i] instanceof Code code) {
        rendered[i] = code.render(filler);
      } else if (rendered[i] instanceof Hole hole) {
        rendered[i] = filler.apply(hole);
      } else if (rendered[i] instanceof ClassName type && Names.isLikeGeneratedField(type)) {
        // JavaPoet prints a class of the unnamed package just as it is spelled.
        rendered[i] = ClassName.get("", type.canonicalName());
      }
    }
    return CodeBlock.of(format, rendered);
  }

  /** Returns code that has no holes. */
  public CodeBlock render() {
    return render(
        hole -> {
          throw new IllegalStateException("nothing fills " + hole);
        });
  }

  /** Returns whether this is the qualified name of a static field. */
  public boolean isStaticField() {
    return format.equals("$T.$L");
  }

  /** Returns this fragment and its arguments at any depth, from left to right. */
  public Stream<Object> parts() {
    List<Object> parts = new ArrayList<>();
    addParts(parts);
    return parts.stream();
  }

  private void addParts(List<Object> parts) {
    parts.add(this);
    for (Object argument : arguments) {
      if (argument instanceof Code code) {
        code.addParts(parts);
      } else {
        parts.add(argument);
      }
    }
  }

  /** Returns the holes, from left to right. */
  public Stream<Hole> holes() {
    return parts().filter(Hole.class::isInstance).map(Hole.class::cast);
  }

  /** Returns a generous estimate of the bytes of bytecode. */
  public int weight() {
    int weight = 4;
    for (Object argument : arguments) {
      weight += argument instanceof Code code ? code.weight() : 3;
    }
    return weight;
  }
}
