package dev.regraft.engine.internal.pattern;

import static java.util.stream.Collectors.joining;

import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.Shape;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Walks and prints patterns. */
public final class Shapes {
  private final FieldValues<?> values;

  private Shapes(FieldValues<?> values) {
    this.values = values;
  }

  /** Returns a pattern and all those within it, from left to right. */
  public static Stream<Shape> within(Shape shape) {
    return Stream.concat(Stream.of(shape), inside(shape).stream().flatMap(Shapes::within));
  }

  /** Returns what a pattern asks for, without the names that it gives to that. */
  public static Shape unbound(Shape shape) {
    return shape instanceof Shape.Bind bind ? unbound(bind.inner()) : shape;
  }

  /** Returns the pattern for one field of an operation. */
  public static Shape partFor(Shape.Op shape, String field) {
    for (Shape.Part part : shape.parts()) {
      if (part.field().equals(field)) {
        return part.shape();
      }
    }
    return new Shape.Any();
  }

  /** Returns the patterns directly inside one, from left to right. */
  public static List<Shape> inside(Shape shape) {
    if (shape instanceof Shape.Bind bind) {
      return List.of(bind.inner());
    } else if (shape instanceof Shape.Op op) {
      return op.parts().stream().map(Shape.Part::shape).toList();
    } else if (shape instanceof Shape.Or or) {
      return or.alternatives();
    } else if (shape instanceof Shape.Not not) {
      return List.of(not.inner());
    } else if (shape instanceof Shape.Some some) {
      return List.of(some.inner());
    } else if (shape instanceof Shape.Extract extract) {
      return extract.outputs();
    } else if (shape instanceof Shape.Sequence sequence) {
      return sequence.items();
    } else if (shape instanceof Shape.Run run) {
      return List.of(run.each(), run.whole());
    } else if (shape instanceof Shape.Unordered list) {
      return Stream.concat(list.items().stream(), Stream.ofNullable(list.rest())).toList();
    } else if (shape instanceof Shape.Chained chain) {
      return Stream.concat(chain.items().stream(), Stream.ofNullable(chain.rest())).toList();
    }
    return List.of();
  }

  /** Returns a pattern as a rule would write it. */
  public static String print(FieldValues<?> values, Shape shape) {
    return new Shapes(values).text(shape);
  }

  private String text(Shape shape) {
    if (shape instanceof Shape.Bind bind) {
      return bind.name()
          + (bind.inner() instanceof Shape.Any ? "" : " @ " + parenthesized(bind.inner()));
    } else if (shape instanceof Shape.Literal literal) {
      return values.print(literal.value());
    } else if (shape instanceof Shape.Op op) {
      return operation(op);
    } else if (shape instanceof Shape.Or or) {
      return or.alternatives().stream().map(this::text).collect(joining(" | "));
    } else if (shape instanceof Shape.Not not) {
      return "!" + parenthesized(not.inner());
    } else if (shape instanceof Shape.Some some) {
      return "Some(" + text(some.inner()) + ")";
    } else if (shape instanceof Shape.Extract extract) {
      // Where the outputs are a record's components, a wildcard for the record itself comes first.
      List<Shape> outputs = extract.outputs();
      String shown = items(outputs.subList(outputs.size() > 1 ? 1 : 0, outputs.size()), null);
      return "@" + extract.name() + (outputs.isEmpty() ? "" : "(" + shown + ")");
    } else if (shape instanceof Shape.Sequence sequence) {
      return "[" + items(sequence.items(), null) + "]";
    } else if (shape instanceof Shape.Run run) {
      return run.each() instanceof Shape.Any ? rest(run.whole()) : "(" + text(run.each()) + ")..";
    } else if (shape instanceof Shape.Unordered list) {
      return "[" + items(list.items(), list.rest()) + "]";
    } else if (shape instanceof Shape.Chained chain) {
      return chain.operation() + "*[" + items(chain.items(), chain.rest()) + "]";
    }
    return shape instanceof Shape.None ? "None" : "_";
  }

  private String parenthesized(Shape shape) {
    return shape instanceof Shape.Or ? "(" + text(shape) + ")" : text(shape);
  }

  private String rest(Shape whole) {
    return whole instanceof Shape.Any ? ".." : text(whole) + "..";
  }

  private String items(List<Shape> items, @Nullable Shape rest) {
    return Stream.concat(items.stream().map(this::text), Stream.ofNullable(rest).map(this::rest))
        .collect(joining(", "));
  }

  private String operation(Shape.Op op) {
    String names = String.join(" | ", op.operations());
    String head = op.operations().size() == 1 ? names : "(" + names + ")";
    List<String> positional =
        values.fields(values.op(op.operations().get(0))).stream()
            .filter(field -> field.holdsChildren() || field.role() == Field.Role.ATTRIBUTE)
            .map(Field::name)
            .toList();
    Map<String, String> parts = new HashMap<>();
    op.parts().forEach(part -> parts.put(part.field(), text(part.shape())));
    if (op.parts().size() == 1 && op.parts().get(0).shape() instanceof Shape.Unordered list) {
      return head + text(list);
    } else if (!positional.containsAll(parts.keySet())) {
      return op.parts().stream()
          .map(part -> part.field() + ": " + parts.get(part.field()))
          .collect(joining(", ", head + " { ", ", .. }"));
    } else if (positional.isEmpty()) {
      return head;
    }
    return positional.stream()
        .map(field -> parts.getOrDefault(field, "_"))
        .collect(joining(", ", head + (op.anyOrder() ? "[" : "("), op.anyOrder() ? "]" : ")"));
  }
}
