package dev.regraft.processor.resolve;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.ir.NodeClass;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.rule.Extractor;
import dev.regraft.processor.rule.Pattern;
import dev.regraft.processor.rule.Result;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Lets rules name the helper classes of an IR. A helper is resolved as if it were an operation, and
 * then turned into what later phases know: an extractor in a pattern, and Java in a result.
 */
final class HelperTerms {
  private HelperTerms() {}

  /** Returns the helper that a name means where a type is expected, or anywhere, or null. */
  static @Nullable Op find(IrModel ir, String name, @Nullable TypeMirror expected) {
    List<NodeClass> helpers =
        expected != null && !ir.isNode(expected)
            ? ir.helpers(name, expected)
            : expected == null && ir.op(name) == null ? ir.helpers(name, null) : List.of();
    return helpers.isEmpty() ? null : new Op(name, helpers.get(0), null);
  }

  static boolean isHelper(IrModel ir, Op op) {
    return ir.helpers().containsValue(op.owner());
  }

  /** Returns any other pattern as it is. */
  static Pattern lowered(IrModel ir, Pattern pattern, Span span) {
    if (!(pattern instanceof Pattern.Node node) || !isHelper(ir, node.ops().get(0))) {
      return pattern;
    }
    NodeClass helper = node.ops().get(0).owner();
    if (node.anyOrder()) {
      throw Problem.at(
          span,
          Tag.NOT_SWAPPABLE,
          "%s is no node, so its fields cannot be swapped; write %1$s(a, b) | %1$s(b, a)"
              .formatted(helper.name()));
    }
    List<Pattern> outputs = new ArrayList<>();
    for (Field field : helper.fields()) {
      outputs.add(
          node.parts().stream()
              .filter(part -> part.field().equals(field.name()))
              .map(Pattern.Part::pattern)
              .findFirst()
              .orElse(new Pattern.Any()));
    }
    return new Pattern.Extract(Extractor.of(helper), true, outputs);
  }

  /** Returns the build of a node as it is. */
  static Result lowered(IrModel ir, Result.Build build) {
    if (!isHelper(ir, build.op())) {
      return build;
    }
    NodeClass helper = build.op().owner();
    List<Code> values = new ArrayList<>();
    for (Result value : build.fields()) {
      TypeMirror wanted = helper.fields().get(values.size()).type();
      values.add(helper.isOverloaded() ? value.asOperand().cast(wanted) : value.asOperand());
    }
    Code made = helper.create(values);
    boolean isGeneric = !helper.type().getTypeArguments().isEmpty();
    return new Result.Java(isGeneric ? made.uncheckedCast(helper.type()) : made, helper.type());
  }
}
