package dev.regraft.engine.internal.graph;

import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.Helper;
import dev.regraft.engine.spi.IrAccess;
import dev.regraft.engine.spi.Match;
import dev.regraft.engine.spi.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a child stands in its parent. Identity cannot tell that, since one node may stand in
 * several places.
 *
 * @param fields as {@link Match#childPath} gives them
 * @param indexes its position in each list on the way
 */
public record ChildPath(String fields, List<Integer> indexes) {
  /** Returns the path of each child, from left to right. */
  public static <N> List<ChildPath> of(IrAccess<N> ir, int op, N node) {
    List<ChildPath> paths = new ArrayList<>();
    new ChildPath("", List.of())
        .addFields(ir, ir.operations().get(op).fields(), ir.fields(op, node), paths);
    return paths;
  }

  private void addFields(
      IrAccess<?> ir, List<Field> declared, @Nullable Object[] values, List<ChildPath> paths) {
    for (int i = 0; i < values.length; i++) {
      Field field = declared.get(i);
      if (field.holdsChildren()) {
        ChildPath inner =
            new ChildPath(fields.isEmpty() ? field.name() : fields + "." + field.name(), indexes);
        if (field.arity() == Field.Arity.ONE) {
          paths.add(inner);
        } else {
          inner.add(ir, values[i], paths);
        }
      }
    }
  }

  private void add(IrAccess<?> ir, @Nullable Object value, List<ChildPath> paths) {
    Helper helper = NestedValues.helperOf(ir, value);
    if (helper != null && value != null) {
      addFields(ir, helper.description().fields(), helper.fields(value), paths);
    } else if (value instanceof Optional<?> optional) {
      add(ir, optional.orElse(null), paths);
    } else if (value instanceof List<?> list && !NestedValues.isNode(ir, value)) {
      String inList = fields + "[]";
      int index = 0;
      for (Object element : list) {
        new ChildPath(inList, Values.concat(indexes, List.of(index++))).add(ir, element, paths);
      }
    } else if (value instanceof Map<?, ?> map && !NestedValues.isNode(ir, value)) {
      // No pattern reaches into a map, so no rule marks this path.
      ChildPath inMap = new ChildPath(fields + "{}", indexes);
      map.values().forEach(element -> inMap.add(ir, element, paths));
    } else if (value != null) {
      paths.add(this);
    }
  }
}
