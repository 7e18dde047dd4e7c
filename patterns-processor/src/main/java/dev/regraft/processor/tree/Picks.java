package dev.regraft.processor.tree;

import dev.regraft.processor.java.Code;
import dev.regraft.processor.rule.Pattern;
import dev.regraft.processor.tree.Draft.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Lowers a search for distinct items, in a list or a chain, to one loop for each. */
final class Picks {
  /**
   * What is searched.
   *
   * @param item gives the item at an index
   * @param rest gives what is left without some indexes
   */
  record Pool(Place whole, Value size, Function<Code, Place> item, Function<Code, Place> rest) {}

  private Picks() {}

  static void pick(
      Lowering lowering, Draft draft, List<Pattern> items, @Nullable Pattern rest, Pool pool) {
    draft.stopForking();
    List<Task> tasks = new ArrayList<>();
    List<Value> taken = new ArrayList<>();
    List<Step> gates = pool.whole.gates();
    for (Pattern item : items) {
      Step.Loop loop = new Step.Loop(Code.of("0"), Code.of("$L", pool.size));
      tasks.add(Draft.adding(loop));
      Step gate = loop;
      if (!taken.isEmpty()) {
        Code distinct =
            Code.join(
                " && ",
                taken.stream().map(earlier -> Code.of("$L != $L", loop.index, earlier)).toList());
        gate =
            new Place(loop.index, lowering.java.primitive(TypeKind.INT), List.of(loop))
                .test(distinct);
        tasks.add(Draft.adding(gate));
      }
      taken.add(loop.index);
      gates = List.of(gate);
      tasks.add(lowering.match(item, pool.item.apply(Code.of("$L", loop.index)).after(gate)));
    }
    if (rest != null) {
      Place left = pool.rest.apply(Code.join(", ", taken));
      tasks.add(lowering.match(rest, new Place(left.value(), left.type(), gates)));
    }
    draft.next(tasks);
  }
}
