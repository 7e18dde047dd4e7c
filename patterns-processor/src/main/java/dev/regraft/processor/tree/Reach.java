package dev.regraft.processor.tree;

import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.rule.CheckedRule;
import dev.regraft.processor.rule.Pattern;
import dev.regraft.processor.rule.Result;
import dev.regraft.processor.rule.Variant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.type.TypeMirror;

/** Works out how far below the matched node a rule's result takes nodes from. */
final class Reach {
  static final int UNBOUNDED = -1;

  /**
   * The engine searches this far for what a result reuses, so more would cost more than it saves.
   */
  private static final int DEEPEST = 4;

  private static final int FAR = DEEPEST + 1;

  private final Map<String, Integer> depths = new HashMap<>();

  private Reach() {}

  static int of(IrModel ir, List<CheckedRule> rules) {
    int reach =
        rules.stream()
            .flatMap(rule -> rule.variants().stream())
            .mapToInt(variant -> of(ir, variant))
            .max()
            .orElse(0);
    return reach > DEEPEST ? UNBOUNDED : reach;
  }

  private static int of(IrModel ir, Variant variant) {
    Reach reach = new Reach();
    reach.measure(variant.pattern(), 0);
    // Java code may well take a node apart once more.
    int digging = isDeclarative(variant.result(), ir) ? 0 : 1;
    int deepest = 0;
    for (Result part : variant.result().parts().toList()) {
      if (!(part instanceof Result.Bound bound)) {
        continue;
      }
      TypeMirror type = bound.type();
      int depth = reach.depths.getOrDefault(bound.name(), 0);
      if (ir.holdsNodes(type, List.class) || (depth >= FAR && !type.getKind().isPrimitive())) {
        return FAR;
      } else if (ir.isNode(type) || ir.holdsNodes(type, Optional.class)) {
        deepest = Math.max(deepest, Math.max(1, depth + digging));
      }
    }
    return deepest;
  }

  private static boolean isDeclarative(Result result, IrModel ir) {
    if (result.uncast() instanceof Result.Build built && built.isExact()) {
      return built.fields().stream().allMatch(field -> isDeclarative(field, ir));
    }
    return result.uncast() instanceof Result.Bound || !ir.isNode(result.type());
  }

  private void measure(Pattern pattern, int depth) {
    if (pattern instanceof Pattern.Bind bind) {
      depths.merge(bind.name(), depth, Math::max);
    }
    boolean anywhere =
        pattern instanceof Pattern.Extract
            || pattern instanceof Pattern.Chained
            || pattern instanceof Pattern.Unordered
            || pattern instanceof Pattern.Sequence;
    int inner = anywhere ? FAR : pattern instanceof Pattern.Node ? depth + 1 : depth;
    pattern.inside().forEach(part -> measure(part, inner));
  }
}
