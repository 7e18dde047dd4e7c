package dev.regraft.engine.internal.graph;

import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.Helper;
import dev.regraft.engine.spi.IrAccess;
import dev.regraft.engine.spi.Operation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Prints a graph in the syntax of patterns, in time bounded by the length that is allowed. */
public final class Printer<N> {
  private static final String CUT = "...";

  /** The name that descriptors give to the operation of the nodes that no adapter fits. */
  private static final String OPAQUE = "<other>";

  /** A node, or a list of values, with the parts that are still to print. */
  private record Open(Iterator<?> parts, String close) {}

  private record Child(Object node) {}

  private record Nested(@Nullable Object value) {}

  private record Items(Iterator<?> values, String open, String close) {}

  private final IrAccess<N> ir;
  private final boolean implicitToo;
  private final StringBuilder text = new StringBuilder();
  private final Deque<Open> open = new ArrayDeque<>();
  private boolean first;

  private Printer(IrAccess<N> ir, boolean implicitToo) {
    this.ir = ir;
    this.implicitToo = implicitToo;
  }

  /** Returns at most {@code limit} characters, and three dots if there is more. */
  public static <N> String print(IrAccess<N> ir, N root, int limit) {
    return print(new Printer<>(ir, false), root, limit);
  }

  /** Like {@link #print}, with the implicit attributes by name, so unequal nodes look unequal. */
  public static <N> String printInFull(IrAccess<N> ir, N root, int limit) {
    return print(new Printer<>(ir, true), root, limit);
  }

  private static <N> String print(Printer<N> printer, N root, int limit) {
    printer.node(root);
    while (!printer.open.isEmpty() && printer.text.length() <= limit) {
      printer.step();
    }
    StringBuilder text = printer.text;
    return text.length() <= limit ? text.toString() : text.substring(0, limit) + CUT;
  }

  /** Returns an attribute as a pattern would write it. */
  public static String attribute(@Nullable Object value) {
    if (value instanceof String string) {
      return '"' + string.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
    }
    if (value != null && value.getClass().isArray()) {
      String wrapped = Arrays.deepToString(new Object[] {value});
      return wrapped.substring(1, wrapped.length() - 1);
    }
    return String.valueOf(value);
  }

  @SuppressWarnings("unchecked")
  private void step() {
    Open innermost = open.element();
    if (!innermost.parts.hasNext()) {
      text.append(open.pop().close);
      first = false;
      return;
    }
    text.append(first ? "" : ", ");
    first = false;
    Object part = innermost.parts.next();
    if (part instanceof Child child) {
      node((N) child.node);
    } else if (part instanceof Nested nested) {
      nested(nested.value);
    } else if (part instanceof Items items) {
      begin(items.open, items.values, items.close);
    } else {
      text.append(part);
    }
  }

  private void begin(String opening, Iterator<?> parts, String close) {
    text.append(opening);
    open.push(new Open(parts, close));
    first = true;
  }

  private void node(N node) {
    int op = ir.op(node);
    Operation operation = ir.operations().get(op);
    applied(name(operation, node), operation, ir.fields(op, node));
  }

  /** Returns the name of a node's operation, or its class if no adapter fits it. */
  public static String name(Operation operation, Object node) {
    if (!operation.name().equals(OPAQUE)) {
      return operation.name();
    }
    String name = node.getClass().getName();
    return "<" + name.substring(name.lastIndexOf('.') + 1) + ">";
  }

  /** Prints what a field with nested children holds, or a part of that. */
  @SuppressWarnings("unchecked")
  private void nested(@Nullable Object value) {
    Helper helper = NestedValues.helperOf(ir, value);
    if (value == null || (value instanceof Optional<?> optional && optional.isEmpty())) {
      text.append("None");
    } else if (helper != null) {
      applied(helper.description().name(), helper.description(), helper.fields(value));
    } else if (NestedValues.isNode(ir, value)) {
      node((N) value);
    } else if (value instanceof Optional<?> optional) {
      begin("Some(", List.of(new Nested(optional.orElseThrow())).iterator(), ")");
    } else if (value instanceof Map<?, ?> map) {
      begin("{", map.entrySet().stream().map(Printer::entry).iterator(), "}");
    } else {
      begin("[", ((List<?>) value).stream().map(Nested::new).iterator(), "]");
    }
  }

  private static Items entry(Map.Entry<?, ?> entry) {
    return new Items(
        List.of(new Nested(entry.getValue())).iterator(), attribute(entry.getKey()) + ": ", "");
  }

  private void applied(String name, Operation operation, @Nullable Object[] values) {
    List<Object> parts = new ArrayList<>();
    List<Object> named = new ArrayList<>();
    for (int i = 0; i < values.length; i++) {
      Field field = operation.fields().get(i);
      if (field.holdsChildren() || field.role() == Field.Role.ATTRIBUTE) {
        parts.add(part(field, values[i]));
      } else if (implicitToo && field.role() == Field.Role.IMPLICIT) {
        named.add(field.name() + ": " + attribute(values[i]));
      }
    }
    parts.addAll(named);
    text.append(name);
    if (!parts.isEmpty()) {
      begin("(", parts.iterator(), ")");
    }
  }

  private static Object part(Field field, @Nullable Object value) {
    if (value == null || (value instanceof Optional<?> optional && optional.isEmpty())) {
      return "None";
    }
    return switch (field.arity()) {
      case ONE -> element(field, value);
      case NULLABLE -> some(element(field, value));
      case OPTIONAL -> some(element(field, ((Optional<?>) value).orElseThrow()));
      case LIST ->
          new Items(((List<?>) value).stream().map(v -> element(field, v)).iterator(), "[", "]");
      case NESTED -> new Nested(value);
    };
  }

  private static Items some(Object element) {
    return new Items(List.of(element).iterator(), "Some(", ")");
  }

  private static Object element(Field field, @Nullable Object value) {
    return field.holdsChildren() && value != null ? new Child(value) : attribute(value);
  }
}
