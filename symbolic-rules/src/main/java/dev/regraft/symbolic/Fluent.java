package dev.regraft.symbolic;

import java.util.Arrays;
import java.util.Optional;

/**
 * The short forms that build on a {@link UOp}, as in {@code i.mul(4).add(j).lt(n)}.
 *
 * <p>They build just what is asked and simplify nothing. A {@code long} operand becomes a constant
 * of the node's type. Where the types do not fit, the {@code try} forms are empty and the others
 * throw {@link UOpTypeException}.
 */
public sealed interface Fluent permits UOp {
  private UOp self() {
    return (UOp) this;
  }

  /** A constant of this node's type. */
  default UOp constLike(long value) {
    return UOp.constant(self().dtype(), value);
  }

  default UOp apply(UnaryOp op) {
    return Unary.of(op, self());
  }

  default UOp apply(BinaryOp op, UOp right) {
    return Binary.of(op, self(), right);
  }

  default Optional<UOp> tryApply(UnaryOp op) {
    return UOp.tryBuild(() -> apply(op));
  }

  default Optional<UOp> tryApply(BinaryOp op, UOp right) {
    return UOp.tryBuild(() -> apply(op, right));
  }

  default UOp neg() {
    return apply(UnaryOp.NEG);
  }

  default UOp not() {
    return apply(UnaryOp.NOT);
  }

  default UOp abs() {
    return apply(UnaryOp.ABS);
  }

  default UOp sqrt() {
    return apply(UnaryOp.SQRT);
  }

  default UOp exp2() {
    return apply(UnaryOp.EXP2);
  }

  default UOp log2() {
    return apply(UnaryOp.LOG2);
  }

  default UOp sin() {
    return apply(UnaryOp.SIN);
  }

  default UOp reciprocal() {
    return apply(UnaryOp.RECIPROCAL);
  }

  default UOp trunc() {
    return apply(UnaryOp.TRUNC);
  }

  default UOp add(UOp right) {
    return apply(BinaryOp.ADD, right);
  }

  default UOp add(long right) {
    return add(constLike(right));
  }

  default UOp sub(UOp right) {
    return apply(BinaryOp.SUB, right);
  }

  default UOp sub(long right) {
    return sub(constLike(right));
  }

  default UOp mul(UOp right) {
    return apply(BinaryOp.MUL, right);
  }

  default UOp mul(long right) {
    return mul(constLike(right));
  }

  /** {@code Fdiv} on floats, and else {@code Idiv}. */
  default UOp div(UOp right) {
    return apply(self().dtype().isFloat() ? BinaryOp.FDIV : BinaryOp.IDIV, right);
  }

  default UOp div(long right) {
    return div(constLike(right));
  }

  default UOp mod(UOp right) {
    return apply(BinaryOp.MOD, right);
  }

  default UOp mod(long right) {
    return mod(constLike(right));
  }

  default UOp max(UOp right) {
    return apply(BinaryOp.MAX, right);
  }

  default UOp max(long right) {
    return max(constLike(right));
  }

  default UOp min(UOp right) {
    return apply(BinaryOp.MIN, right);
  }

  default UOp min(long right) {
    return min(constLike(right));
  }

  default UOp pow(UOp right) {
    return apply(BinaryOp.POW, right);
  }

  default UOp lt(UOp right) {
    return apply(BinaryOp.LT, right);
  }

  default UOp lt(long right) {
    return lt(constLike(right));
  }

  default UOp le(UOp right) {
    return apply(BinaryOp.LE, right);
  }

  default UOp le(long right) {
    return le(constLike(right));
  }

  default UOp eq(UOp right) {
    return apply(BinaryOp.EQ, right);
  }

  default UOp eq(long right) {
    return eq(constLike(right));
  }

  default UOp ne(UOp right) {
    return apply(BinaryOp.NE, right);
  }

  default UOp ne(long right) {
    return ne(constLike(right));
  }

  default UOp gt(UOp right) {
    return apply(BinaryOp.GT, right);
  }

  default UOp gt(long right) {
    return gt(constLike(right));
  }

  default UOp ge(UOp right) {
    return apply(BinaryOp.GE, right);
  }

  default UOp ge(long right) {
    return ge(constLike(right));
  }

  default UOp and(UOp right) {
    return apply(BinaryOp.AND, right);
  }

  default UOp and(long right) {
    return and(constLike(right));
  }

  default UOp or(UOp right) {
    return apply(BinaryOp.OR, right);
  }

  default UOp xor(UOp right) {
    return apply(BinaryOp.XOR, right);
  }

  default UOp shl(UOp right) {
    return apply(BinaryOp.SHL, right);
  }

  default UOp shl(long right) {
    return shl(constLike(right));
  }

  default UOp shr(UOp right) {
    return apply(BinaryOp.SHR, right);
  }

  default UOp shr(long right) {
    return shr(constLike(right));
  }

  /** {@code this ? then : otherwise}. */
  default UOp where(UOp then, UOp otherwise) {
    return Ternary.of(TernaryOp.WHERE, self(), then, otherwise);
  }

  /** {@code this * factor + addend}. */
  default UOp mulAcc(UOp factor, UOp addend) {
    return Ternary.of(TernaryOp.MUL_ACC, self(), factor, addend);
  }

  /** Converts each element to the element type of {@code dtype}. */
  default UOp cast(DType dtype) {
    return Cast.of(self(), dtype.isScalar() ? self().dtype().withElement(dtype) : dtype);
  }

  /** Reads the bits of each element as the element type of {@code dtype}. */
  default UOp bitCast(DType dtype) {
    return BitCast.of(self(), dtype.isScalar() ? self().dtype().withElement(dtype) : dtype);
  }

  /** The given lanes of this vector. */
  default UOp gep(int... lanes) {
    return Gep.of(self(), Arrays.stream(lanes).boxed().toList());
  }

  default Optional<UOp> tryNeg() {
    return tryApply(UnaryOp.NEG);
  }

  default Optional<UOp> tryAdd(UOp right) {
    return UOp.tryBuild(() -> add(right));
  }

  default Optional<UOp> trySub(UOp right) {
    return UOp.tryBuild(() -> sub(right));
  }

  default Optional<UOp> tryMul(UOp right) {
    return UOp.tryBuild(() -> mul(right));
  }

  default Optional<UOp> tryDiv(UOp right) {
    return UOp.tryBuild(() -> div(right));
  }

  default Optional<UOp> tryMod(UOp right) {
    return UOp.tryBuild(() -> mod(right));
  }

  default Optional<UOp> tryWhere(UOp then, UOp otherwise) {
    return UOp.tryBuild(() -> where(then, otherwise));
  }

  default Optional<UOp> tryCast(DType dtype) {
    return UOp.tryBuild(() -> cast(dtype));
  }
}
