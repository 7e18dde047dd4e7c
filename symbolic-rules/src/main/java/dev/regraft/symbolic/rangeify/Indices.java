package dev.regraft.symbolic.rangeify;

import dev.regraft.engine.Rewriter;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.Symbolic;
import dev.regraft.symbolic.UOp;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Row-major index arithmetic. */
public final class Indices {
  /** The most elements of a tensor. It keeps index arithmetic far from overflow. */
  public static final long MAX_ELEMENTS = 1L << 40;

  static final UOp ZERO = UOp.index(0);

  private Indices() {}

  /** The number of elements, or {@link IllegalArgumentException} past the limit. */
  public static long count(UOp tensor) {
    double count = 1;
    for (int size : tensor.dtype().shape()) {
      count = size == 0 ? 0 : count * size;
    }
    if (count > MAX_ELEMENTS) {
      throw new IllegalArgumentException(tensor.dtype() + " has more than 2^40 elements");
    }
    return (long) count;
  }

  /** The position of an element. */
  public static UOp flatten(List<UOp> indices, List<Integer> shape) {
    UOp flat = ZERO;
    long stride = 1;
    for (int axis = shape.size() - 1; axis >= 0; axis--) {
      if (shape.get(axis) != 1) {
        flat = indices.get(axis).mul(stride).add(flat);
        stride *= shape.get(axis);
      }
    }
    return flat;
  }

  /**
   * The same element in another shape. Each run of axes that holds the same elements in both is
   * converted apart, so an axis that a reshape leaves alone is never divided.
   */
  static List<UOp> reshape(List<UOp> indices, List<Integer> from, List<Integer> to) {
    List<UOp> result = new ArrayList<>();
    int start = 0;
    while (result.size() < to.size()) {
      int end = start;
      int last = result.size();
      long stride = to.get(last);
      for (long taken = 1; taken != stride; ) {
        if (taken < stride) {
          taken *= from.get(end++);
        } else {
          stride *= to.get(++last);
        }
      }
      UOp flat = flatten(indices.subList(start, end), from.subList(start, end));
      for (int first = result.size(), axis = first; axis <= last; axis++) {
        stride /= to.get(axis);
        UOp digit = axis == first ? flat.div(stride) : flat.div(stride).mod(to.get(axis));
        result.add(simplify(digit, indices));
      }
      start = end;
    }
    return result;
  }

  /** Simplifies {@code node}, without another visit to its parts that are {@code simple}. */
  static UOp simplify(UOp node, List<UOp> simple) {
    return Rewriter.of(Symbolic.symbolic())
        .gate(part -> part.dtype().isTensor() || simple.contains(part))
        .rewrite(node);
  }

  /** The gate that is open where both are. */
  static UOp both(Optional<UOp> gate, UOp condition) {
    return gate.isPresent() ? gate.get().and(condition) : condition;
  }

  /** Zero or {@code false}, in the type of an element of {@code node}. */
  static UOp zero(UOp node) {
    DType element = node.dtype().element();
    return element.isBool() ? UOp.bool(false) : UOp.constant(element, 0);
  }
}
