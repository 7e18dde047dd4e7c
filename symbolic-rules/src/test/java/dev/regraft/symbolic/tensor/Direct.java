package dev.regraft.symbolic.tensor;

import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.Cast;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.ConstValue;
import dev.regraft.symbolic.Contiguous;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.Detach;
import dev.regraft.symbolic.Evaluator;
import dev.regraft.symbolic.Expand;
import dev.regraft.symbolic.Flip;
import dev.regraft.symbolic.Pad;
import dev.regraft.symbolic.Permute;
import dev.regraft.symbolic.ReduceAxis;
import dev.regraft.symbolic.Reshape;
import dev.regraft.symbolic.Shrink;
import dev.regraft.symbolic.Ternary;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.UOpIr;
import dev.regraft.symbolic.Unary;
import dev.regraft.symbolic.Var;
import dev.regraft.symbolic.text.Problem;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Evaluates a tensor graph one whole tensor at a time. It shares no index code with the passes. */
final class Direct {
  private Direct() {}

  static double[] evaluate(UOp root, Map<String, double[]> inputs) {
    IdentityHashMap<UOp, ConstValue[]> values = new IdentityHashMap<>();
    for (UOp node : UOpIr.INSTANCE.topologicalOrder(root)) {
      List<ConstValue[]> operands = node.sources().stream().map(values::get).toList();
      ConstValue[] result = new ConstValue[size(node)];
      if (node instanceof ReduceAxis reduce) {
        reduce(reduce, operands.get(0), result);
      } else if (node instanceof Var input) {
        Arrays.setAll(result, i -> value(inputs.get(input.name())[i], node.dtype()));
      } else {
        Arrays.setAll(result, i -> element(node, i, operands));
      }
      values.put(node, result);
    }
    return Arrays.stream(values.get(root)).mapToDouble(ConstValue::asDouble).toArray();
  }

  static int size(UOp tensor) {
    return tensor.dtype().shape().stream().reduce(1, (a, b) -> a * b);
  }

  /** Small multiples of a half, so that most sums and products are exact in any order. */
  static Map<String, double[]> inputs(UOp root, Random random) {
    Map<String, double[]> inputs = new HashMap<>();
    for (Var input : Problem.of(root).declarations()) {
      DType dtype = input.dtype();
      IntStream draws = dtype.isBool() ? random.ints(0, 2) : random.ints(-4, 5);
      double scale = dtype.isFloat() ? 0.5 : 1;
      inputs.put(input.name(), draws.limit(size(input)).mapToDouble(n -> n * scale).toArray());
    }
    return inputs;
  }

  private static ConstValue value(double number, DType dtype) {
    if (dtype.isBool()) {
      return ConstValue.of(number != 0);
    }
    return dtype.isFloat() ? ConstValue.of(number) : ConstValue.of((long) number);
  }

  private static void reduce(ReduceAxis node, ConstValue[] source, ConstValue[] result) {
    DType dtype = node.dtype().element();
    Arrays.fill(result, node.op().identity(dtype));
    for (int i = 0; i < source.length; i++) {
      int[] at = point(i, node.src());
      node.axes().forEach(axis -> at[axis] = 0);
      int to = position(at, node);
      result[to] = Evaluator.binary(node.op().binary(), dtype, result[to], source[i]).orElseThrow();
    }
  }

  private static ConstValue element(UOp node, int i, List<ConstValue[]> operands) {
    if (node instanceof Const c) {
      return c.value();
    }
    UOp src = node.sources().get(0);
    DType from = src.dtype().element();
    ConstValue[] first = operands.get(0);
    if (node instanceof Unary u) {
      return Evaluator.unary(u.op(), from, first[i]).orElseThrow();
    } else if (node instanceof Binary b) {
      return Evaluator.binary(b.op(), from, first[i], operands.get(1)[i]).orElseThrow();
    } else if (node instanceof Ternary) {
      return operands.get(first[i].asBoolean() ? 1 : 2)[i];
    } else if (node instanceof Cast) {
      return Evaluator.cast(first[i], from, node.dtype().element());
    } else if (node instanceof Reshape || node instanceof Contiguous || node instanceof Detach) {
      return first[i];
    }
    int position = position(moved(node, point(i, node)), src);
    return position < 0 ? value(0, from) : first[position];
  }

  private static int[] moved(UOp node, int[] at) {
    int[] source = at.clone();
    for (int axis = 0; axis < at.length; axis++) {
      int size = node.sources().get(0).dtype().shape().get(axis);
      if (node instanceof Permute permute) {
        source[permute.axes().get(axis)] = at[axis];
      } else if (node instanceof Expand) {
        source[axis] %= size;
      } else if (node instanceof Pad pad) {
        source[axis] -= pad.padding().get(axis).get(0);
      } else if (node instanceof Shrink shrink) {
        source[axis] += shrink.spans().get(axis).get(0);
      } else if (((Flip) node).axes().contains(axis)) {
        source[axis] = size - 1 - at[axis];
      }
    }
    return source;
  }

  private static int[] point(int position, UOp tensor) {
    List<Integer> shape = tensor.dtype().shape();
    int[] at = new int[shape.size()];
    for (int axis = at.length - 1, rest = position; axis >= 0; rest /= shape.get(axis--)) {
      at[axis] = rest % shape.get(axis);
    }
    return at;
  }

  /** Negative outside the tensor. */
  private static int position(int[] at, UOp tensor) {
    int position = 0;
    for (int axis = 0; axis < at.length; axis++) {
      int size = tensor.dtype().shape().get(axis);
      if (at[axis] < 0 || at[axis] >= size) {
        return -1;
      }
      position = position * size + at[axis];
    }
    return position;
  }
}
