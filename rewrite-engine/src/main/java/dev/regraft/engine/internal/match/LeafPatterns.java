package dev.regraft.engine.internal.match;

import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.Operation;
import dev.regraft.engine.spi.Shape;

/** Tells what the pattern of a rule lets it see of a matched leaf of one operation. */
record LeafPatterns(Operation leaf) {
  /** Returns false if the rule may get hold of the leaf itself, or of its metadata. */
  boolean showsOnlyAttributes(Shape pattern) {
    if (pattern instanceof Shape.Or or) {
      return or.alternatives().stream().allMatch(this::showsOnlyAttributes);
    }
    return !mayMatch(pattern)
        || (pattern instanceof Shape.Op op && op.parts().stream().noneMatch(this::readsMetadata));
  }

  private boolean mayMatch(Shape pattern) {
    if (pattern instanceof Shape.Op op) {
      return op.operations().contains(leaf.name());
    } else if (pattern instanceof Shape.Bind bind) {
      return mayMatch(bind.inner());
    } else if (pattern instanceof Shape.Or or) {
      return or.alternatives().stream().anyMatch(this::mayMatch);
    }
    return !(pattern instanceof Shape.Chained);
  }

  private boolean readsMetadata(Shape.Part part) {
    return !(part.shape() instanceof Shape.Any)
        && leaf.fields().stream()
            .noneMatch(
                field -> field.name().equals(part.field()) && field.role() != Field.Role.METADATA);
  }
}
