package dev.regraft.processor.emit;

import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.NodeClass;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.rule.Pattern;
import dev.regraft.processor.rule.Result;
import dev.regraft.processor.rule.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Describes a result of just operations, names and constants as the pattern that it would match.
 * Saturation looks such a result up in its e-graph, and builds only the nodes that are missing.
 */
final class PlainResults {
  private PlainResults() {}

  /** Returns null unless the rule gives such a result for every match. */
  static @Nullable Pattern of(Variant variant) {
    boolean needsMatcher =
        !variant.clauses().isEmpty() || variant.pattern().contains(PlainResults::needsRealTerm);
    return needsMatcher ? null : node(variant.result());
  }

  private static boolean needsRealTerm(Pattern part) {
    return !(part instanceof Pattern.Node
        || part instanceof Pattern.Or
        || part instanceof Pattern.Bind
        || part instanceof Pattern.Literal
        || part instanceof Pattern.Any);
  }

  private static @Nullable Pattern node(Result result) {
    Result form = result.uncast();
    if (form instanceof Result.Bound name) {
      return new Pattern.Bind(name.name(), new Pattern.Any());
    }
    if (!(form instanceof Result.Build build) || !isPlain(build)) {
      return null;
    }
    List<Pattern.Part> parts = new ArrayList<>();
    List<Field> fields = build.op().owner().fields();
    for (int i = 0; i < fields.size(); i++) {
      Field field = fields.get(i);
      Result value = build.fields().get(i);
      if (field.role() == Field.Role.OPERATOR || isFromMatchedNode(value, field)) {
        continue;
      }
      Pattern part = field.isChild() ? node(value) : attribute(value, field.type());
      if (part == null) {
        return null;
      }
      parts.add(new Pattern.Part(field.name(), part));
    }
    return new Pattern.Node(List.of(build.op()), false, parts);
  }

  /** With a distinction, such as its identity, a node is more than its fields. */
  private static boolean isPlain(Result.Build build) {
    NodeClass owner = build.op().owner();
    return build.isExact()
        && owner.distinctions().isEmpty()
        && owner.fields().stream().noneMatch(Field::isComputed)
        && owner.children().stream().allMatch(child -> child.arity() == Field.Arity.ONE);
  }

  private static boolean isFromMatchedNode(Result value, Field field) {
    return !field.isChild()
        && value instanceof Result.Copied copied
        && copied.node() == null
        && JavaTypes.same(copied.type(), field.type())
        && (copied.getter() != null || !copied.owners().isEmpty());
  }

  /** A value of any other type would need a conversion, which only generated code can make. */
  private static @Nullable Pattern attribute(Result value, TypeMirror type) {
    if (!JavaTypes.same(value.type(), type)) {
      return null;
    } else if (value instanceof Result.Bound name) {
      return new Pattern.Bind(name.name(), new Pattern.Any());
    }
    return value instanceof Result.Constant constant
            && constant.spelling().holes().findAny().isEmpty()
        ? new Pattern.Literal(null, constant.spelling(), UnaryOperator.<Code>identity())
        : null;
  }
}
