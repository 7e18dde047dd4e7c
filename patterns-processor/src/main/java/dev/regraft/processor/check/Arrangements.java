package dev.regraft.processor.check;

import dev.regraft.processor.ir.Field;
import dev.regraft.processor.rule.Pattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The orders in which patterns are paired with values. The written order comes first. */
final class Arrangements {
  private Arrangements() {}

  /** Returns every list of {@code count} distinct numbers below {@code bound}. */
  static List<List<Integer>> of(int count, int bound) {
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

  /** Returns, for each order of the children, the field that each part of the pattern is given. */
  static List<List<Field>> ofFields(Pattern.Node node) {
    List<Field> fields =
        node.parts().stream()
            .map(part -> Objects.requireNonNull(node.ops().get(0).owner().field(part.field())))
            .toList();
    if (!node.anyOrder()) {
      return List.of(fields);
    }
    List<Field> children = fields.stream().filter(Field::isChild).toList();
    List<List<Field>> all = new ArrayList<>();
    for (List<Integer> order : of(children.size(), children.size())) {
      List<Field> arranged = new ArrayList<>();
      int child = 0;
      for (Field field : fields) {
        arranged.add(field.isChild() ? children.get(order.get(child++)) : field);
      }
      all.add(arranged);
    }
    return all;
  }
}
