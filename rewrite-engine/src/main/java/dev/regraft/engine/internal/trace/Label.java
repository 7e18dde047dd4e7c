package dev.regraft.engine.internal.trace;

import dev.regraft.engine.internal.graph.Printer;
import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.IrAccess;
import dev.regraft.engine.spi.Operation;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The text in the box of one node.
 *
 * @param attributes as a pattern writes them, or empty
 * @param implicit those that a pattern leaves out, by name, or empty
 */
public record Label(String operation, String attributes, String implicit) {
  private static final int MAX_LENGTH = 200;

  public static <N> Label of(IrAccess<N> ir, N node) {
    int op = ir.op(node);
    Operation operation = ir.operations().get(op);
    @Nullable Object[] values = ir.fields(op, node);
    StringJoiner attributes = new StringJoiner(", ");
    StringJoiner implicit = new StringJoiner(", ");
    for (int i = 0; i < values.length; i++) {
      Field field = operation.fields().get(i);
      if (field.role() == Field.Role.ATTRIBUTE) {
        attributes.add(text(values[i]));
      } else if (field.role() == Field.Role.IMPLICIT) {
        implicit.add(field.name() + ": " + text(values[i]));
      }
    }
    return new Label(
        Printer.name(operation, node), cut(attributes.toString()), cut(implicit.toString()));
  }

  private static String text(@Nullable Object value) {
    Object content = value instanceof Optional<?> optional ? optional.orElse(null) : value;
    return content == null ? "None" : Printer.attribute(content);
  }

  private static String cut(String text) {
    return text.codePointCount(0, text.length()) <= MAX_LENGTH
        ? text
        : text.substring(0, text.offsetByCodePoints(0, MAX_LENGTH)) + "...";
  }
}
