package dev.regraft.examples.calcite;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.logical.LogicalProject;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/**
 * Laws of relational algebra. A condition that moves meets other rows than before, so it must be
 * pure: {@code 10 / x > 1} cannot be merged into the {@code x <> 0} below it.
 */
@RuleSet(ir = Calcite.class)
@Patterns(
    """
    filterTrue:     Filter(input, Bool(true), _) ~> input,
    filterMerge:    Filter(Filter(input, a, variables), b, _) if pure(b) ~> Filter(input, both(a, b), variables),
    filterIntoJoin: Filter(Join(left, right, on, INNER), c, _) if pure(on) && pure(c)
                    ~> Join(left, right, both(on, c), INNER),
    """)
final class Plans {
  /** By how many nodes merged projections may outgrow the two that they replace. */
  private static final int BLOAT = 100;

  private Plans() {}

  /** A subquery above could read the inner row through a variable, which would then be another. */
  @Rule("outer @ Project(inner @ Project(input, below), above)")
  static @Nullable RelNode projectMerge(
      LogicalProject outer,
      LogicalProject inner,
      RelNode input,
      List<RexNode> below,
      List<RexNode> above) {
    if (!below.stream().allMatch(Plans::pure) || above.stream().anyMatch(Plans::hasSubQuery)) {
      return null;
    }
    List<RexNode> merged = RelOptUtil.pushPastProjectUnlessBloat(above, inner, BLOAT);
    return merged == null
        ? null
        : Calcite.Project.create(input, merged, outer.getRowType(), Set.of());
  }

  /** A term of {@code ON} goes to the one side that it reads, unless all its rows must stay. */
  @Rule("Join(left, right, on, type @ (INNER | LEFT | RIGHT)) if pure(on)")
  static @Nullable RelNode joinConditionDown(
      RelNode left, RelNode right, RexNode on, JoinRelType type) {
    Split split = Split.of(on, left, right, type != JoinRelType.LEFT, type != JoinRelType.RIGHT);
    return split == null ? null : Calcite.Join.create(split.left, split.right, split.rest, type);
  }

  /** Above an outer join it is the other way round: a term goes to the side whose rows all stay. */
  @Rule("Filter(Join(left, right, on, type @ (LEFT | RIGHT)), c, _) if pure(on) && pure(c)")
  static @Nullable RelNode filterPastOuterJoin(
      RelNode left, RelNode right, RexNode on, JoinRelType type, RexNode c) {
    Split split = Split.of(c, left, right, type == JoinRelType.LEFT, type == JoinRelType.RIGHT);
    return split == null
        ? null
        : Calcite.Filter.create(
            Calcite.Join.create(split.left, split.right, on, type), split.rest, Set.of());
  }

  /** The inputs of a join with some terms of a condition as their filters, and the other terms. */
  private record Split(RelNode left, RelNode right, RexNode rest) {
    /** Returns null if no term can move. */
    static @Nullable Split of(
        RexNode condition, RelNode left, RelNode right, boolean mayGoLeft, boolean mayGoRight) {
      int width = left.getRowType().getFieldCount();
      List<RexNode> toLeft = new ArrayList<>();
      List<RexNode> toRight = new ArrayList<>();
      List<RexNode> rest = new ArrayList<>();
      for (RexNode term : RelOptUtil.conjunctions(condition)) {
        ImmutableBitSet columns = RelOptUtil.InputFinder.bits(term);
        if (mayGoLeft && columns.length() <= width) {
          toLeft.add(term);
        } else if (mayGoRight && columns.nextSetBit(0) >= width) {
          toRight.add(RexUtil.shift(term, -width));
        } else {
          rest.add(term);
        }
      }
      return toLeft.isEmpty() && toRight.isEmpty()
          ? null
          : new Split(filtered(left, toLeft), filtered(right, toRight), all(rest));
    }

    private static RelNode filtered(RelNode input, List<RexNode> terms) {
      return terms.isEmpty() ? input : Calcite.Filter.create(input, all(terms), Set.of());
    }
  }

  static boolean pure(RexNode node) {
    return Effects.isSafe(node) && Effects.isDeterministic(node);
  }

  private static boolean hasSubQuery(RexNode node) {
    return RexUtil.SubQueryFinder.find(node) != null;
  }

  static RexNode both(RexNode first, RexNode second) {
    return all(List.of(first, second));
  }

  /** Calcite refuses a filter whose condition has an AND directly inside an AND. */
  private static RexNode all(List<RexNode> terms) {
    return Calcite.Junction.create(JunctionOp.AND, Normalize.flattened(JunctionOp.AND, terms));
  }
}
