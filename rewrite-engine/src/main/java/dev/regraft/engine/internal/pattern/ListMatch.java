package dev.regraft.engine.internal.pattern;

import dev.regraft.engine.internal.pattern.ShapeMatch.Place;
import dev.regraft.engine.internal.pattern.ShapeMatch.State;
import dev.regraft.engine.spi.IrAccess;
import dev.regraft.engine.spi.Shape;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The part of {@link ShapeMatch} that searches lists and chains. */
record ListMatch<N>(ShapeMatch<N> outer) {
  /** A chain is cut off here, since sharing can give it more terms than memory holds. */
  private static final int MAX_TERMS = 10_000;

  /** The elements that the items of a pattern pick from, in any order. */
  private record Candidates(Place whole, List<?> elements, String noun) {}

  boolean match(Shape shape, Place at, State state, Predicate<State> rest) {
    if (shape instanceof Shape.Chained chain) {
      N top = outer.values.asNode(at.value());
      return (top != null && outer.values.ir().operationName(top).equals(chain.operation()))
          ? pick(
              chain,
              chain.items(),
              chain.rest(),
              new Candidates(at, terms(top), "term"),
              state,
              rest)
          : outer.fail(shape, at, state);
    }
    if (!(at.value() instanceof List<?> list)) {
      return outer.fail(shape, at, state);
    }
    if (shape instanceof Shape.Unordered any) {
      return pick(any, any.items(), any.rest(), new Candidates(at, list, "element"), state, rest);
    }
    List<Shape> items = ((Shape.Sequence) shape).items();
    int single = (int) items.stream().filter(item -> !(item instanceof Shape.Run)).count();
    if (list.size() < single || (single == items.size() && list.size() > single)) {
      return outer.fail(shape, at, state, () -> "its length is " + list.size());
    }
    // This mismatch stands unless an item gets further.
    outer.fail(shape, at, state);
    return sequence(items, list, 0, at, state, rest);
  }

  private boolean sequence(
      List<Shape> items, List<?> list, int from, Place at, State state, Predicate<State> rest) {
    if (items.isEmpty()) {
      return from == list.size() && rest.test(state.advanced());
    }
    List<Shape> later = items.subList(1, items.size());
    if (!(items.get(0) instanceof Shape.Run run)) {
      return from < list.size()
          && outer.match(
              items.get(0),
              element(at, list, from),
              state.advanced(),
              next -> sequence(later, list, from + 1, at, next, rest));
    }
    int last = list.size() - (int) later.stream().filter(i -> !(i instanceof Shape.Run)).count();
    boolean flexible = later.stream().anyMatch(Shape.Run.class::isInstance);
    for (int to = flexible ? from : Math.max(from, last);
        to <= last && !outer.isExhausted();
        to++) {
      int end = to;
      Predicate<State> each = now -> allMatch(run.each(), at, list, from, end, now);
      Predicate<State> after = next -> sequence(later, list, end, at, next, rest);
      Place whole = new Place(list.subList(from, end), at.path());
      if (outer.match(
          run.whole(), whole, state, next -> outer.require(run.each(), next, after, each))) {
        return true;
      }
    }
    return false;
  }

  private boolean allMatch(Shape each, Place at, List<?> list, int from, int to, State state) {
    for (int i = from; i < to && !(each instanceof Shape.Any); i++) {
      if (!outer.lookahead(each, element(at, list, i), state)) {
        return outer.fail(each, element(at, list, i), state);
      }
    }
    return true;
  }

  private boolean pick(
      Shape shape,
      List<Shape> items,
      @Nullable Shape others,
      Candidates candidates,
      State state,
      Predicate<State> rest) {
    int size = candidates.elements.size();
    if (size < items.size() || (others == null && size > items.size())) {
      return outer.fail(
          shape,
          candidates.whole,
          state,
          () -> "it has " + size + " " + candidates.noun + (size == 1 ? "" : "s"));
    }
    BitSet taken = new BitSet();
    Predicate<State> end =
        done -> {
          List<?> left =
              IntStream.range(0, size)
                  .filter(i -> !taken.get(i))
                  .mapToObj(candidates.elements::get)
                  .toList();
          return others == null
              ? rest.test(done)
              : outer.match(others, new Place(left, candidates.whole.path()), done, rest);
        };
    return pickEach(items, candidates, taken, state.advanced(), end);
  }

  private boolean pickEach(
      List<Shape> items, Candidates candidates, BitSet taken, State state, Predicate<State> rest) {
    if (items.isEmpty()) {
      return rest.test(state);
    }
    String which = taken.isEmpty() ? "no " : "no other ";
    outer.fail(items.get(0), candidates.whole, state, () -> which + candidates.noun + " matches");
    List<Shape> later = items.subList(1, items.size());
    for (int i = 0; i < candidates.elements.size() && !outer.isExhausted(); i++) {
      if (taken.get(i)) {
        continue;
      }
      taken.set(i);
      Place element =
          candidates.noun.equals("term")
              ? candidates.whole.field("terms[" + i + "]", candidates.elements.get(i))
              : element(candidates.whole, candidates.elements, i);
      if (outer.match(
          items.get(0), element, state, next -> pickEach(later, candidates, taken, next, rest))) {
        return true;
      }
      taken.clear(i);
    }
    return false;
  }

  private static Place element(Place list, List<?> elements, int index) {
    return new Place(elements.get(index), list.path() + "[" + index + "]");
  }

  private List<N> terms(N top) {
    IrAccess<N> ir = outer.values.ir().access();
    int op = ir.op(top);
    List<N> terms = new ArrayList<>();
    Deque<N> pending = new ArrayDeque<>(List.of(top));
    while (!pending.isEmpty() && terms.size() < MAX_TERMS) {
      N node = pending.pop();
      if (ir.op(node) == op && ir.sameAttributes(op, node, top)) {
        pending.push(ir.child(op, node, 1));
        pending.push(ir.child(op, node, 0));
      } else {
        terms.add(node);
      }
    }
    return terms;
  }
}
