package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.ConstValue;
import dev.regraft.symbolic.Gep;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.Vectorize;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Lane selection moves toward the leaves. */
@RuleSet(ir = UOp.class)
final class GepPushing {
  private GepPushing() {}

  @Rule("node @ Gep { src: Const(value), .. }")
  static UOp gepOfConstant(UOp node, ConstValue value) {
    return Const.of(value, node.dtype());
  }

  /** Before the general case, which would look at every lane. */
  @Rule("Gep { src: Vectorize([x, (x)..]), lanes }")
  static UOp gepOfBroadcast(UOp x, List<Integer> lanes) {
    return gather(Collections.nCopies(lanes.size(), x));
  }

  @Rule("Gep { src: Vectorize(elements), lanes }")
  static UOp gepOfVectorize(List<UOp> elements, List<Integer> lanes) {
    return gather(lanes.stream().map(elements::get).toList());
  }

  @Rule("Gep { src: Gep { src, lanes: inner }, lanes }")
  static UOp gepOfGep(UOp src, List<Integer> inner, List<Integer> lanes) {
    return Gep.of(src, lanes.stream().map(inner::get).toList());
  }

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

  private static UOp gather(List<UOp> elements) {
    return elements.size() == 1 ? elements.get(0) : Vectorize.of(elements);
  }
}
