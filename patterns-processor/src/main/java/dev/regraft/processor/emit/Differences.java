package dev.regraft.processor.emit;

import dev.regraft.processor.ir.Field;
import dev.regraft.processor.rule.Pattern;
import dev.regraft.processor.rule.Result;
import dev.regraft.processor.rule.Variant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Proves that a result cannot equal the matched node, which saves comparing them. It looks for a
 * place where their operations differ, or where one holds the other: no node equals a part of
 * itself.
 */
final class Differences {
  private Differences() {}

  /** Returns true only if the two differ whenever each constructor keeps what it is given. */
  static boolean isProven(Variant variant) {
    return differ(variant.pattern(), variant.result());
  }

  private static boolean differ(Pattern pattern, Result result) {
    Result form = result.uncast();
    if (pattern instanceof Pattern.Bind bind) {
      return (form instanceof Result.Build build && holds(build, bind.name()))
          || differ(bind.inner(), form);
    } else if (!(pattern instanceof Pattern.Node node)) {
      return false;
    } else if (form instanceof Result.Bound bound) {
      return holds(node, bound.name());
    } else if (!(form instanceof Result.Build build) || !build.isExact()) {
      return false;
    } else if (!node.ops().contains(build.op())) {
      return true;
    } else {
      List<Field> fields = build.op().owner().fields();
      return !node.anyOrder()
          && node.parts().stream()
              .anyMatch(
                  part -> {
                    int index = fields.indexOf(build.op().owner().field(part.field()));
                    return isOneChild(fields.get(index))
                        && differ(part.pattern(), build.fields().get(index));
                  });
    }
  }

  private static boolean holds(Result.Build build, String name) {
    List<Field> fields = build.op().owner().fields();
    for (int i = 0; i < fields.size(); i++) {
      Result value = build.fields().get(i).uncast();
      boolean found =
          value instanceof Result.Build inner
              ? holds(inner, name)
              : value instanceof Result.Bound bound && bound.name().equals(name);
      if (found && isOneChild(fields.get(i))) {
        return true;
      }
    }
    return false;
  }

  private static boolean holds(Pattern.Node node, String name) {
    return node.parts().stream()
        .filter(
            part -> node.ops().stream().allMatch(op -> isOneChild(op.owner().field(part.field()))))
        .anyMatch(part -> binds(part.pattern(), name));
  }

  private static boolean binds(Pattern pattern, String name) {
    return pattern instanceof Pattern.Bind bind
        ? bind.name().equals(name) || binds(bind.inner(), name)
        : pattern instanceof Pattern.Node node && holds(node, name);
  }

  private static boolean isOneChild(@Nullable Field field) {
    return field != null && field.isChild() && field.arity() == Field.Arity.ONE;
  }
}
