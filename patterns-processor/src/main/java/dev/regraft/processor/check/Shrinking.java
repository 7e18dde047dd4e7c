package dev.regraft.processor.check;

import static java.util.Objects.requireNonNull;

import dev.regraft.processor.ir.Field;
import dev.regraft.processor.rule.Pattern;
import dev.regraft.processor.rule.Result;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Shows that a result is a smaller tree than the node it replaces, by counting operations. */
final class Shrinking {
  private static final int UNKNOWN = 1 << 16;

  /** The names whose nodes the result keeps. */
  private final Set<String> kept = new HashSet<>();

  private Shrinking() {}

  static boolean isCertain(Pattern pattern, Result result) {
    Shrinking count = new Shrinking();
    long built = count.built(result);
    return built < UNKNOWN
        && count.keptApart(pattern).containsAll(count.kept)
        && built < count.dropped(pattern, true);
  }

  /** Returns the most nodes that a result adds to those that it keeps, each of them once. */
  private long built(Result result) {
    Result form = result.uncast();
    if (form instanceof Result.Bound bound) {
      return kept.add(bound.name()) ? 0 : UNKNOWN;
    } else if (form instanceof Result.Build build) {
      long count = 1;
      for (int i = 0; i < build.fields().size(); i++) {
        count += build.op().owner().fields().get(i).isChild() ? built(build.fields().get(i)) : 0;
      }
      return count;
    } else if (form instanceof Result.Chain chain) {
      // The terms of a list that is spliced in need links of their own.
      boolean open =
          chain.items().stream().anyMatch(item -> item.kind() == Result.Item.Kind.SPLICE);
      return (open ? UNKNOWN : chain.items().size() - 1) + builtInside(form);
    }
    return form instanceof Result.ListOf
            || form instanceof Result.Option
            || form instanceof Result.Absent
        ? builtInside(form)
        : UNKNOWN;
  }

  private long builtInside(Result result) {
    return result.inside().stream().mapToLong(this::built).sum();
  }

  /** Returns the kept names that every match binds to parts of the node that do not overlap. */
  private Set<String> keptApart(Pattern pattern) {
    if (pattern instanceof Pattern.Bind bind && kept.contains(bind.name())) {
      return Set.of(bind.name());
    } else if (pattern instanceof Pattern.Run run) {
      return keptApart(run.whole());
    } else if (pattern instanceof Pattern.Extract || pattern instanceof Pattern.Not) {
      return Set.of();
    }
    Set<String> names = new HashSet<>();
    children(pattern).forEach(inner -> names.addAll(keptApart(inner)));
    if (pattern instanceof Pattern.Or or) {
      or.alternatives().forEach(alternative -> names.retainAll(keptApart(alternative)));
    }
    return names;
  }

  /** Returns the fewest nodes that a match has outside of those that are kept. */
  private int dropped(Pattern pattern, boolean isNode) {
    if (pattern instanceof Pattern.Bind bind) {
      return kept.contains(bind.name()) ? 0 : dropped(bind.inner(), isNode);
    } else if (pattern instanceof Pattern.Or or) {
      return or.alternatives().stream().mapToInt(each -> dropped(each, isNode)).min().orElse(0);
    } else if (pattern instanceof Pattern.Node node) {
      int count = 1;
      for (Pattern.Part part : node.parts()) {
        Field field = requireNonNull(node.ops().get(0).owner().field(part.field()));
        count += field.isChild() ? dropped(part.pattern(), field.arity() == Field.Arity.ONE) : 0;
      }
      return count;
    } else if (pattern instanceof Pattern.Chained chain) {
      // A rest that is kept has a link here and one in the result, unless it is empty in both.
      boolean keepsRest = chain.rest() != null && !keptApart(chain.rest()).isEmpty();
      return chain.items().size() - (keepsRest ? 0 : 1) + droppedOfNodes(chain.items());
    } else if (pattern instanceof Pattern.Unordered list) {
      return droppedOfNodes(list.items());
    } else if (pattern instanceof Pattern.Sequence || pattern instanceof Pattern.Some) {
      return droppedOfNodes(pattern.inside());
    }
    return isNode && !(pattern instanceof Pattern.Run) ? 1 : 0;
  }

  private int droppedOfNodes(List<Pattern> patterns) {
    return patterns.stream().mapToInt(each -> dropped(each, true)).sum();
  }

  private static List<Pattern> children(Pattern pattern) {
    return pattern instanceof Pattern.Node node
        ? node.parts().stream()
            .filter(part -> requireNonNull(node.ops().get(0).owner().field(part.field())).isChild())
            .map(Pattern.Part::pattern)
            .toList()
        : pattern.inside();
  }
}
