package dev.regraft.engine.internal.check;

import dev.regraft.engine.internal.check.SamplePool.Sample;
import dev.regraft.engine.internal.pattern.Shapes;
import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.Shape;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Puts variables where a pattern takes any node, and one combination of special values where it
 * takes any attribute. The rest is left to chance, and is the same for the same seed.
 */
final class SpecialChoices<N> extends Choices<N> {
  private final SpecialValues<N> special;
  private final Combinations combinations;
  private final BiFunction<Shape, List<?>, List<?>> matching;
  private final boolean onlyVariables;

  /**
   * Takes the current one of the combinations.
   *
   * @param matching keeps the values that match a pattern
   * @param onlyVariables false lets constants stand for any node, which some guards ask for
   */
  SpecialChoices(
      SamplePool<N> pool,
      NumberGenerator numbers,
      int defaultKind,
      SpecialValues<N> special,
      Combinations combinations,
      BiFunction<Shape, List<?>, List<?>> matching,
      boolean onlyVariables) {
    super(pool, numbers, defaultKind);
    this.special = special;
    this.combinations = combinations;
    this.matching = matching;
    this.onlyVariables = onlyVariables;
  }

  @Override
  @Nullable Object open(Hole hole) {
    if (!hole.isOfOneNode()) {
      return subterms.fill(hole, 0);
    }
    N variable = onlyVariables || numbers.chance(40) ? subterms.freshVariable(hole) : null;
    Object node = variable == null ? constant(new Shape.Any(), hole) : variable;
    return node == null ? subterms.fill(hole, 0) : node;
  }

  @Override
  @Nullable Object[] fields(Sample<N> template, Shape.Op pattern) {
    List<Field> fields = pool.values.fields(template.op());
    @Nullable Object[] held = pool.ir.fields(template.op(), template.node());
    for (int i = 0; i < held.length && !pool.isVariable(template.op()); i++) {
      Shape part = Shapes.partFor(pattern, fields.get(i).name());
      if (fields.get(i).role() == Field.Role.ATTRIBUTE && isLeftToChance(part)) {
        List<?> values = matching.apply(part, special.of(template, i));
        held[i] = values.isEmpty() ? held[i] : combinations.choose(values);
      }
    }
    return held;
  }

  private static boolean isLeftToChance(Shape part) {
    Shape inner = Shapes.unbound(part);
    return inner instanceof Shape.Any
        || inner instanceof Shape.Not
        || inner instanceof Shape.Extract;
  }

  @Override
  @Nullable Object forExtractor(Shape.Extract pattern, Hole hole, int failures) {
    Object first = null;
    if (failures == 0) {
      first = hole.isOfOneNode() ? constant(pattern, hole) : hole.template();
    }
    return first == null ? super.forExtractor(pattern, hole, failures) : first;
  }

  private @Nullable Object constant(Shape pattern, Hole hole) {
    List<?> constants = matching.apply(pattern, special.constants(subterms.kindFor(hole)));
    Object constant = constants.isEmpty() ? null : combinations.choose(constants);
    return hole.field().type().isInstance(constant) ? constant : null;
  }

  @Override
  boolean isRandom() {
    return false;
  }
}
