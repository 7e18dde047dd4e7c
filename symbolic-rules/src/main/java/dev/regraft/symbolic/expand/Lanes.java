package dev.regraft.symbolic.expand;

import dev.regraft.symbolic.Axis;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.Gep;
import dev.regraft.symbolic.Load;
import dev.regraft.symbolic.LoadGated;
import dev.regraft.symbolic.Sink;
import dev.regraft.symbolic.Store;
import dev.regraft.symbolic.StoreGated;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.Unroll;
import dev.regraft.symbolic.VConst;
import dev.regraft.symbolic.Vectorize;
import dev.regraft.symbolic.rules.Elementwise;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Where the points of unrolled axes lie in a vector: row-major, as {@code Unroll} has them. */
final class Lanes {
  /** The most lanes that expansion gives one operation. */
  static final int MAX_EXPANDED = 1 << 16;

  private Lanes() {}

  static int count(List<Axis> axes) {
    long count = 1;
    for (Axis axis : axes) {
      count *= axis.size();
      if (count > MAX_EXPANDED) {
        throw new IllegalArgumentException(axes + " need more than " + MAX_EXPANDED + " lanes");
      }
    }
    return (int) count;
  }

  /** The axes that any of the nodes is unrolled along, by id. */
  static List<Axis> axes(List<UOp> nodes) {
    Map<Integer, Axis> axes = new TreeMap<>();
    for (UOp node : nodes) {
      for (Axis axis : node instanceof Unroll unroll ? unroll.axes() : List.<Axis>of()) {
        Axis other = axes.put(axis.id(), axis);
        if (other != null && !other.equals(axis)) {
          throw new IllegalArgumentException(other + " and " + axis + " differ in size");
        }
      }
    }
    return List.copyOf(axes.values());
  }

  /** The vector of the values of a scalar at each point of {@code axes}, which include its own. */
  static UOp spread(UOp scalar, List<Axis> axes) {
    if (!(scalar instanceof Unroll unroll)) {
      return vector(Collections.nCopies(count(axes), scalar));
    }
    if (unroll.axes().equals(axes)) {
      return unroll.src();
    }
    List<Integer> lanes = new ArrayList<>();
    for (int point = 0; point < count(axes); point++) {
      int lane = 0;
      for (Axis axis : unroll.axes()) {
        int stride = count(axes.subList(axes.indexOf(axis) + 1, axes.size()));
        lane = lane * axis.size() + point / stride % axis.size();
      }
      lanes.add(lane);
    }
    return pick(unroll.src(), lanes);
  }

  static UOp pick(UOp vector, List<Integer> lanes) {
    return vector.dtype().isVector() && !(vector instanceof Vectorize || vector.sources().isEmpty())
        ? Gep.of(vector, lanes)
        : vector(lanes.stream().map(lane -> lane(vector, lane)).toList());
  }

  /** One lane of a vector. A scalar or a pointer is the same in every lane. */
  static UOp lane(UOp node, int lane) {
    if (node instanceof Vectorize vector) {
      return vector.elements().get(lane);
    } else if (node instanceof VConst vector) {
      return Const.of(vector.values().get(lane), node.dtype().element());
    } else if (node instanceof Const splat) {
      return Const.of(splat.value(), node.dtype().element());
    }
    return node.dtype().isVector() ? node.gep(lane) : node;
  }

  static UOp vector(List<UOp> elements) {
    return elements.size() == 1 ? elements.get(0) : Vectorize.of(elements);
  }

  /** The operation of {@code node} once for each lane. */
  static UOp scalarize(UOp node) {
    int count = node.sources().stream().mapToInt(x -> x.dtype().lanes()).max().orElse(1);
    List<UOp> lanes = new ArrayList<>();
    while (lanes.size() < count) {
      lanes.add(
          Elementwise.rebuild(
              node, node.sources().stream().map(x -> lane(x, lanes.size())).toList()));
    }
    return node.dtype().equals(DType.VOID) ? Sink.of(lanes) : vector(lanes);
  }

  /** Whether the operation does the same to each lane of its operands. */
  static boolean isLanewise(UOp node) {
    return Elementwise.test(node)
        || node instanceof Load
        || node instanceof LoadGated
        || node instanceof Store
        || node instanceof StoreGated;
  }
}
