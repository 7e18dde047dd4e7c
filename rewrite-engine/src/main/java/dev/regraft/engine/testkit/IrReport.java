package dev.regraft.engine.testkit;

import java.util.List;

/** What an {@link IrChecker} found. {@link #toString} describes all of it. */
public final class IrReport<N> {
  private final List<IrProblem<N>> problems;
  private final int nodes;
  private final List<String> neverSeen;

  IrReport(List<IrProblem<N>> problems, int nodes, List<String> neverSeen) {
    this.problems = problems;
    this.nodes = nodes;
    this.neverSeen = neverSeen;
  }

  /** Returns the problems: at most one of each kind for a class and a field. */
  public List<IrProblem<N>> problems() {
    return problems;
  }

  /** Returns the names of the operations that no sample has. Nothing is known about them. */
  public List<String> neverSeen() {
    return neverSeen;
  }

  /** Throws an {@link AssertionError} if there is a problem. */
  public IrReport<N> assertPassed() {
    if (!problems.isEmpty()) {
      throw new AssertionError(toString());
    }
    return this;
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(CheckReport.count(problems.size(), "problem"));
    text.append(" in ").append(CheckReport.count(nodes, "node"));
    problems.forEach(problem -> text.append('\n').append(problem));
    if (!neverSeen.isEmpty()) {
      text.append("\nin no sample: ").append(String.join(", ", neverSeen));
    }
    return text.toString();
  }
}
