package dev.regraft.symbolic;

import java.util.List;

/** Gathers several results under one root. */
public final class Sink extends UOp {
  private final List<UOp> results;

  private Sink(List<UOp> results) {
    super(DType.VOID, Structure.hash("Sink", results, List.of()));
    this.results = results;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Sink of(List<UOp> results) {
    return new Sink(List.copyOf(results));
  }

  public List<UOp> results() {
    return results;
  }
}
