package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.Gep;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.Vectorize;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Lane selection moves toward the leaves. */
@RuleSet(ir = UOp.class)
@Patterns(
    """
    gepOfConstant:  Gep(Const(value), _) ~> Const(value),
    // Before the general case, which would look at every lane.
    gepOfBroadcast: Gep(Vectorize([x, (x)..]), lanes) ~> gather([x for lane in lanes]),
    gepOfVectorize: Gep(Vectorize(elements), lanes) ~> gather([elements.get(lane) for lane in lanes]),
    gepOfGep:       Gep(Gep(src, inner), lanes) ~> Gep(src, [inner.get(lane) for lane in lanes]),
    """)
final class GepPushing {
  private GepPushing() {}

  @Rule("Gep { src, lanes } if lanes.size() == src.dtype().lanes()")
  static @Nullable UOp everyLane(UOp src, List<Integer> lanes) {
    return IntStream.range(0, lanes.size()).allMatch(i -> lanes.get(i) == i) ? src : null;
  }

  @Rule("Vectorize(elements @ [Gep { src, .. }, (Gep { src, .. })..])")
  static UOp joinLanes(UOp src, List<UOp> elements) {
    return Gep.of(src, elements.stream().map(element -> ((Gep) element).lanes().get(0)).toList());
  }

  /** All the way at once: one level at a time would copy a shared operand for each of its uses. */
  @Rule("Gep { src, lanes: [lane] } if Elementwise.test(src)")
  static UOp gepOfArithmetic(UOp src, Integer lane) {
    IdentityHashMap<UOp, UOp> lanes = new IdentityHashMap<>();
    Deque<UOp> pending = new ArrayDeque<>(List.of(src));
    while (!pending.isEmpty()) {
      UOp node = pending.element();
      List<UOp> missing =
          node.sources().stream().filter(source -> !lanes.containsKey(source)).toList();
      if (!Elementwise.test(node)) {
        lanes.putIfAbsent(pending.pop(), node.gep(lane));
      } else if (missing.isEmpty()) {
        lanes.putIfAbsent(
            pending.pop(),
            Elementwise.rebuild(node, node.sources().stream().map(lanes::get).toList()));
      } else {
        missing.forEach(pending::push);
      }
    }
    return Objects.requireNonNull(lanes.get(src));
  }

  static UOp gather(List<UOp> elements) {
    return elements.size() == 1 ? elements.get(0) : Vectorize.of(elements);
  }
}
