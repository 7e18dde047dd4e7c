package dev.regraft.processor.rule;

import dev.regraft.processor.ir.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The orders in which patterns are paired with values, for the generated code and the checks alike.
 * The written order comes first.
 */
public final class Arrangements {
  private Arrangements() {}

  /** Returns every list of {@code count} distinct numbers below {@code bound}. */
  public static List<List<Integer>> of(int count, int bound) {
    if (count == 0) {
      return List.of(List.of());
    }
    List<List<Integer>> all = new ArrayList<>();
    for (List<Integer> start : of(count - 1, bound)) {
      IntStream.range(0, bound)
          .filter(last -> !start.contains(last))
          .forEach(last -> all.add(Stream.concat(start.stream(), Stream.of(last)).toList()));
    }
    return all;
  }

  /**
   * Returns each order of the children. An order gives, for each part of the pattern, the position
   * of the part whose field it is matched against.
   */
  public static List<List<Integer>> ofParts(Pattern.Node node) {
    List<Field> fields = fields(node);
    List<Integer> written = IntStream.range(0, fields.size()).boxed().toList();
    List<Integer> movable =
        written.stream().filter(i -> node.anyOrder() && fields.get(i).isChild()).toList();
    List<List<Integer>> all = new ArrayList<>();
    for (List<Integer> permutation : of(movable.size(), movable.size())) {
      List<Integer> order = new ArrayList<>(written);
      for (int i = 0; i < movable.size(); i++) {
        order.set(movable.get(i), movable.get(permutation.get(i)));
      }
      all.add(order);
    }
    return all;
  }

  /** Returns, for each order of the children, the field that each part of the pattern is given. */
  public static List<List<Field>> ofFields(Pattern.Node node) {
    List<Field> fields = fields(node);
    return ofParts(node).stream().map(order -> order.stream().map(fields::get).toList()).toList();
  }

  private static List<Field> fields(Pattern.Node node) {
    return node.parts().stream()
        .map(part -> Objects.requireNonNull(node.ops().get(0).owner().field(part.field())))
        .toList();
  }
}
