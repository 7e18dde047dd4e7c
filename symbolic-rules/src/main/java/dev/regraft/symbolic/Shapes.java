package dev.regraft.symbolic;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

/** The typing rules of tensor operations. Each gives the result's type. */
final class Shapes {
  private Shapes() {}

  static DType tensor(String op, DType dtype) {
    Checks.require(dtype.isTensor(), op, "a tensor", dtype);
    return dtype;
  }

  static DType reshape(DType src, List<Integer> shape) {
    DType result = tensor("Reshape", src).element().tensor(shape);
    if (!elements(src.shape()).equals(elements(shape))) {
      throw new UOpTypeException("Reshape cannot turn " + src + " into " + result);
    }
    return result;
  }

  private static BigInteger elements(List<Integer> shape) {
    BigInteger count = BigInteger.ONE;
    for (int size : shape) {
      count = count.multiply(BigInteger.valueOf(size));
    }
    return count;
  }

  static DType permute(DType src, List<Integer> axes) {
    axes("Permute", src, axes);
    Checks.require(axes.size() == src.shape().size(), "Permute", "every axis of " + src, axes);
    return src.element().tensor(axes.stream().map(src.shape()::get).toList());
  }

  static DType expand(DType src, List<Integer> shape) {
    DType result = tensor("Expand", src).element().tensor(shape);
    boolean valid = shape.size() == src.shape().size();
    for (int axis = 0; valid && axis < shape.size(); axis++) {
      int size = src.shape().get(axis);
      valid = size == 1 || size == shape.get(axis);
    }
    if (!valid) {
      throw new UOpTypeException("Expand cannot turn " + src + " into " + result);
    }
    return result;
  }

  static DType pad(DType src, List<List<Integer>> padding) {
    pairs("Pad", src, padding);
    List<Integer> shape = new ArrayList<>();
    for (List<Integer> pair : padding) {
      long size = (long) pair.get(0) + src.shape().get(shape.size()) + pair.get(1);
      Checks.require(size <= Integer.MAX_VALUE, "Pad", "axes below 2^31 elements", size);
      shape.add((int) size);
    }
    return src.element().tensor(shape);
  }

  static DType shrink(DType src, List<List<Integer>> spans) {
    pairs("Shrink", src, spans);
    List<Integer> shape = new ArrayList<>();
    for (List<Integer> span : spans) {
      boolean inside = span.get(0) <= span.get(1) && span.get(1) <= src.shape().get(shape.size());
      Checks.require(inside, "Shrink", "slices inside " + src, spans);
      shape.add(span.get(1) - span.get(0));
    }
    return src.element().tensor(shape);
  }

  private static void pairs(String op, DType src, List<List<Integer>> pairs) {
    boolean valid = pairs.size() == tensor(op, src).shape().size();
    for (List<Integer> pair : pairs) {
      valid &= pair.size() == 2 && pair.get(0) >= 0 && pair.get(1) >= 0;
    }
    Checks.require(valid, op, "two numbers of zero or more for each axis of " + src, pairs);
  }

  static DType flip(DType src, List<Integer> axes) {
    return axes("Flip", src, axes);
  }

  static DType reduce(DType src, List<Integer> axes) {
    Checks.number("ReduceAxis", axes("ReduceAxis", src, axes));
    List<Integer> shape = new ArrayList<>(src.shape());
    axes.forEach(axis -> shape.set(axis, 1));
    return src.element().tensor(shape);
  }

  static DType axes(String op, DType src, List<Integer> axes) {
    int rank = tensor(op, src).shape().size();
    boolean valid = new HashSet<>(axes).size() == axes.size();
    for (int axis : axes) {
      valid &= axis >= 0 && axis < rank;
    }
    Checks.require(valid, op, "distinct axes of " + src, axes);
    return src;
  }

  /** An axis is as long as its range, and a constant in a range's place is an axis of size 1. */
  static DType bufferize(DType compute, List<UOp> ranges) {
    Checks.require(compute.isScalar(), "Bufferize", "a scalar", compute);
    Checks.ranges("Bufferize", compute, ranges);
    List<Integer> shape = new ArrayList<>();
    for (UOp range : ranges) {
      long size = range instanceof Range loop ? Math.max(0, loop.end().vmax()) : 1;
      Checks.require(size <= Integer.MAX_VALUE, "Bufferize", "axes below 2^31 elements", size);
      shape.add((int) size);
    }
    return compute.tensor(shape);
  }
}
