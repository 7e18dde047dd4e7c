package fuzz;

import dev.regraft.annotations.*;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Sealed records, with every kind of field. */
@Ir
@Patterns("pattern twice(x) = Mul[x, Const(2)] | Add(x, x), pattern small = 0 | 1, pattern same(x) = x, pattern square(x) = Mul(x, x), pattern pair(x, n) = Max([@square(Neg(x)), Const(n), Const(n)])")
public sealed interface Expr {
  long LIMIT = 64;
  String NAME = "n";
  Expr ONE = new Const(1);

  record Const(long value) implements Expr {}
  record Real(double value, float error) implements Expr {}
  record Small(byte b, short s, char c, int i, boolean flag) implements Expr {}
  record Big(BigInteger value, Object tag, Long boxed, @Nullable Integer count) implements Expr {}
  record Var(String name) implements Expr {}
  record Shape(int[] dims, List<Integer> axes, Optional<String> label, Map<String, Long> sizes) implements Expr {}
  record Neg(Expr operand) implements Expr {}
  record Cast(Expr src, Width width) implements Expr {}
  record Load(Expr address, Optional<Expr> gate) implements Expr {}
  @SuppressWarnings("regraft:hidden-children")
  record Ret(@Nullable Expr result, @Nullable List<Expr> more) implements Expr {}
  record Let(Var name, Expr value, List<Var> captures) implements Expr {}
  record Call(String function, List<Expr> args) implements Expr {}
  record Max(List<Expr> operands) implements Expr {}
  record Fma(Expr a, Expr b, Expr c) implements Expr {}
  record Alu(@Operator Op op, Expr left, Expr right, @Implicit Width width, @Metadata @Nullable String place) implements Expr {}
  record Shift(@Implicit(from = "count") Width width, Expr value, Expr count, @Metadata @Nullable String place) implements Expr {}
  enum Leaf implements Expr { NIL, POISON }

  sealed interface Binary extends Expr {}
  @Group("commutative") record Add(Expr left, Expr right) implements Binary {}
  @Group("commutative") record Mul(Expr left, Expr right) implements Binary {}
  record Div(Expr num, Expr den) implements Binary {}

  enum Width { BYTE, LONG }
  enum Op { AND, OR, SHL }
  record Scaled(Expr term, long factor, @Nullable String note) {}

  default Width width() { return Width.LONG; }

  @Extractor static boolean zero(Const c) { return c.value() == 0; }
  @Extractor("const") static long constant(Const c) { return c.value(); }
  @Extractor static Scaled scaled(Expr e) { return new Scaled(e, 1, null); }
  @Extractor static OptionalLong log2(long n) { return OptionalLong.empty(); }
  @Extractor static Optional<Expr> inner(Binary e) throws Exception { return Optional.empty(); }
  @Extractor static List<Expr> parts(Expr e) { return List.of(); }
  @Extractor static boolean text(CharSequence s) { return true; }
  @Extractor static boolean some(Object o) { return true; }

  static @Nullable Expr maybe(Expr e) { return null; }
  static Optional<Expr> perhaps(long n) { return Optional.empty(); }
  static Expr fold(Object op, long a, long b) { return ONE; }
  static int some(Expr overload) { return 0; }
  static Expr pick(Expr... all) { return ONE; }
  static long size(Expr e) throws java.io.IOException { return 0; }
  static long size(List<? extends Expr> e) { return 0; }
  static <T> T first(List<T> items) { return items.get(0); }
  static <T extends Expr> List<T> both(T a, T b) { return List.of(a, b); }
  static <T extends Comparable<T>> T least(T a, T b) { return a; }
}
