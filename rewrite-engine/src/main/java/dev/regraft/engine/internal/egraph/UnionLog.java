package dev.regraft.engine.internal.egraph;

import dev.regraft.engine.RuleInfo;
import java.util.ArrayList;
import java.util.List;

/** The equations between real terms that have joined two classes. All others follow from them. */
final class UnionLog<N> {
  sealed interface Equation<N> {}

  /** A rule gives {@code after} for {@code before}. */
  record Rewrite<N>(RuleInfo rule, N before, N after) implements Equation<N> {}

  /** A factory or a constructor gives {@code result} for {@code model} with other children. */
  record Construction<N>(N model, List<N> children, N result) implements Equation<N> {}

  private final List<Equation<N>> equations = new ArrayList<>();

  void add(Equation<N> equation) {
    equations.add(equation);
  }

  List<Equation<N>> equations() {
    return equations;
  }
}
