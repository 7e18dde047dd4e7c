package dev.regraft.symbolic;

import dev.regraft.engine.testkit.Environment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Extends the evaluator to loops and memory, for the rule checker. A value is a list of lanes, and
 * an operation without one gives the stores that it makes. Memory holds arbitrary numbers.
 */
final class Meaning {
  private static final int MAX_ITERATIONS = 6;

  private final Environment variables;
  private final Map<UOp, Long> counters = new HashMap<>();

  private Meaning(Environment variables) {
    this.variables = variables;
  }

  static List<Object> of(UOp root, Environment variables) {
    Meaning meaning = new Meaning(variables);
    return List.of(
        root.dtype(), root.dtype().equals(DType.VOID) ? meaning.stores(root) : meaning.lanes(root));
  }

  private List<ConstValue> lanes(UOp node) {
    return Evaluator.evaluateLanes(constant(node), Map.of()).orElseThrow();
  }

  private long number(UOp node) {
    return lanes(node).get(0).asLong();
  }

  private static UOp constant(List<ConstValue> lanes, DType dtype) {
    return lanes.size() == 1 ? Const.of(lanes.get(0), dtype) : VConst.of(lanes, dtype);
  }

  private UOp constant(UOp node) {
    DType dtype = node.dtype();
    if (node instanceof Const || node instanceof VConst) {
      return node;
    } else if (node instanceof Var v) {
      return unknown(v.name(), v);
    } else if (node instanceof Range range) {
      long end = number(range.end());
      if (end <= 0) {
        throw new ArithmeticException("an empty loop has no counter");
      }
      return node.constLike(
          counters.getOrDefault(range, variables.longOf("r" + range.id(), 0, 99) % end));
    } else if (node instanceof Reduce reduce) {
      List<UOp> values = new ArrayList<>();
      loop(reduce.ranges(), () -> values.add(constant(reduce.src())));
      return constant(
          values.stream()
              .reduce((a, b) -> a.apply(reduce.op().binary(), b))
              .orElse(Const.of(reduce.op().identity(dtype), dtype)));
    } else if (node instanceof Load load) {
      return read(node, load.buffer(), List.of(load.index()), UOp.bool(true));
    } else if (node instanceof LoadGated load) {
      return read(node, load.buffer(), List.of(load.index()), load.gate());
    } else if (node instanceof Index index) {
      return read(node, index.buffer(), index.indices(), index.gate().orElse(UOp.bool(true)));
    }
    UOp folded =
        UOpIr.INSTANCE.withChildren(node, node.sources().stream().map(this::constant).toList());
    return constant(
        Evaluator.evaluateLanes(folded, Map.of()).orElseThrow(ArithmeticException::new), dtype);
  }

  private UOp unknown(String name, UOp like) {
    DType dtype = like.dtype();
    List<ConstValue> lanes = new ArrayList<>();
    for (int lane = 0; lane < dtype.lanes(); lane++) {
      String key = name + "." + lane;
      lanes.add(
          dtype.isFloat()
              ? ConstValue.of(variables.doubleOf(key))
              : dtype.isBool()
                  ? ConstValue.of(variables.booleanOf(key))
                  : ConstValue.of(variables.longOf(key, like.vmin(), like.vmax())));
    }
    return constant(lanes, dtype);
  }

  private UOp read(UOp node, UOp buffer, List<UOp> indices, UOp gate) {
    return isOpen(gate)
        ? unknown(((Buffer) buffer).name() + indices.stream().map(this::lanes).toList(), node)
        : Const.of(Evaluator.cast(ConstValue.of(0), DType.INDEX, node.dtype()), node.dtype());
  }

  private boolean isOpen(UOp gate) {
    if (!gate.dtype().isScalar()) {
      throw new IllegalArgumentException("a gate for each lane");
    }
    return number(gate) == 1;
  }

  private List<Object> stores(UOp node) {
    List<Object> stores = new ArrayList<>();
    if (node instanceof Store store) {
      stores.add(List.of(store.buffer(), lanes(store.index()), lanes(store.value())));
    } else if (node instanceof StoreGated store) {
      return isOpen(store.gate())
          ? stores(Store.of(store.buffer(), store.index(), store.value()))
          : stores;
    } else if (node instanceof End end) {
      loop(end.ranges(), () -> stores.addAll(stores(end.body())));
    } else {
      ((Sink) node).results().forEach(result -> stores.addAll(stores(result)));
    }
    return stores;
  }

  private void loop(List<UOp> ranges, Runnable body) {
    if (ranges.isEmpty()) {
      body.run();
      return;
    }
    UOp first = ranges.get(0);
    long end = first instanceof Range range ? number(range.end()) : 1;
    if (end > MAX_ITERATIONS
        || counters.containsKey(first)
        || Collections.frequency(ranges, first) > 1
        || !(first instanceof Range || first instanceof Const)) {
      throw new IllegalArgumentException("not a short loop of its own");
    }
    for (long i = 0; i < end; i++) {
      counters.put(first, i);
      loop(ranges.subList(1, ranges.size()), body);
    }
    counters.remove(first);
  }
}
