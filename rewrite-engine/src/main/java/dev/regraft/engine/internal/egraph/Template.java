package dev.regraft.engine.internal.egraph;

import dev.regraft.engine.internal.pattern.FieldValues;
import dev.regraft.engine.internal.pattern.Shapes;
import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.Shape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A result that is made of just operations, names and literals, compiled for one {@link Query}. It
 * can be looked up in the e-graph without building anything.
 *
 * @param builds its nodes, each after its children
 * @param root a name, or the last of those
 */
record Template(List<Build> builds, Operand root) {
  /** Where the value of a field comes from. */
  sealed interface Source {}

  /**
   * A child.
   *
   * @param index the register of a name, or the number of a {@link Build}
   * @param isPicked whether it is a name that stands for a picked e-node
   */
  record Operand(boolean isBuilt, int index, boolean isPicked) implements Source {}

  record Literal(@Nullable Object value) implements Source {}

  /** The attribute in a register. */
  record Named(int register) implements Source {}

  /** A field of the matched node. */
  @SuppressWarnings("ArrayRecordComponent")
  record Copied(int[] fieldByOp) implements Source {}

  /**
   * A node.
   *
   * @param variable the fields that are part of its symbol, and differ between matches
   */
  @SuppressWarnings("ArrayRecordComponent")
  record Build(
      int op, Source[] fields, Operand[] children, Class<?>[] childTypes, Source[] variable) {}

  /** Returns null if the rule's own matcher has to build the result. */
  static @Nullable Template compile(
      FieldValues<?> values, Shape pattern, Query query, Shape result) {
    if (!query.isExact()) {
      return null;
    }
    Compiler compiler = new Compiler(values, pattern, query, new ArrayList<>());
    Operand root = compiler.operand(result);
    return root == null ? null : new Template(List.copyOf(compiler.builds), root);
  }

  private record Compiler(FieldValues<?> values, Shape pattern, Query query, List<Build> builds) {
    @Nullable Operand operand(Shape shape) {
      if (shape instanceof Shape.Bind name) {
        Integer register = query.classes().get(name.name());
        return register == null
            ? null
            : new Operand(false, register, query.picked().contains(name.name()));
      }
      Shape.Op node = (Shape.Op) shape;
      int op = values.op(node.operations().get(0));
      List<Source> fields = new ArrayList<>();
      List<Operand> children = new ArrayList<>();
      List<Source> variable = new ArrayList<>();
      for (Field field : values.fields(op)) {
        Source source = source(field, Shapes.partFor(node, field.name()));
        if (source == null) {
          return null;
        } else if (source instanceof Operand child) {
          children.add(child);
        } else if (!(source instanceof Literal) && field.role() != Field.Role.METADATA) {
          variable.add(source);
        }
        fields.add(source);
      }
      Class<?>[] types =
          values.fields(op).stream()
              .filter(Field::holdsChildren)
              .map(Field::type)
              .toArray(Class<?>[]::new);
      builds.add(
          new Build(
              op,
              fields.toArray(Source[]::new),
              children.toArray(Operand[]::new),
              types,
              variable.toArray(Source[]::new)));
      return new Operand(true, builds.size() - 1, false);
    }

    private @Nullable Source source(Field field, Shape shape) {
      if (field.role() == Field.Role.OPERATOR) {
        return new Literal(null);
      } else if (shape instanceof Shape.Any) {
        // A child is left out only if the IR has gained the field since the rule was compiled.
        return field.holdsChildren() ? null : copied(field);
      } else if (field.holdsChildren()) {
        return operand(shape);
      } else if (shape instanceof Shape.Literal literal) {
        return new Literal(literal.value());
      }
      Integer register = query.attributes().get(((Shape.Bind) shape).name());
      return register == null ? null : new Named(register);
    }

    private @Nullable Source copied(Field field) {
      List<String> roots = rootsOf(pattern);
      int[] fieldByOp = new int[values.ir().access().operations().size()];
      for (String root : roots) {
        int op = values.op(root);
        fieldByOp[op] = values.position(op, field.name());
        if (fieldByOp[op] < 0 || !values.fields(op).get(fieldByOp[op]).equals(field)) {
          return null;
        }
      }
      return roots.isEmpty() ? null : new Copied(fieldByOp);
    }

    /** Returns nothing if the root may have any operation. */
    private static List<String> rootsOf(Shape shape) {
      if (Shapes.unbound(shape) instanceof Shape.Or or) {
        List<List<String>> each = or.alternatives().stream().map(Compiler::rootsOf).toList();
        return each.contains(List.of()) ? List.of() : each.stream().flatMap(List::stream).toList();
      }
      return Shapes.unbound(shape) instanceof Shape.Op op ? op.operations() : List.of();
    }
  }
}
