package dev.regraft.symbolic;

import java.util.List;

/** {@code a * b + c} on row-major matrices in vectors: m by k, k by n and m by n. */
public final class Wmma extends UOp {
  private final UOp a;
  private final UOp b;
  private final UOp c;
  private final int m;
  private final int n;
  private final int k;

  private Wmma(UOp a, UOp b, UOp c, int m, int n, int k) {
    super(
        Checks.wmma(a.dtype(), b.dtype(), c.dtype(), m, n, k),
        Structure.hash("Wmma", List.of(a, b, c), List.of(m, n, k)));
    this.a = a;
    this.b = b;
    this.c = c;
    this.m = m;
    this.n = n;
    this.k = k;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Wmma of(UOp a, UOp b, UOp c, int m, int n, int k) {
    return new Wmma(a, b, c, m, n, k);
  }

  public UOp a() {
    return a;
  }

  public UOp b() {
    return b;
  }

  public UOp c() {
    return c;
  }

  public int m() {
    return m;
  }

  public int n() {
    return n;
  }

  public int k() {
    return k;
  }
}
