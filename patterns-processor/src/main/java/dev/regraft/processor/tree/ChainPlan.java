package dev.regraft.processor.tree;

import dev.regraft.processor.java.Code;
import java.util.List;

/** Stands for the engine's description of one chain pattern. */
public final class ChainPlan implements Code.Hole {
  public final int rule;
  public final boolean open;

  /** For each element, the first element whose key it shares. */
  public final List<Integer> groups;

  public final Value term;

  /** Offers {@link #term} for each element that it could match. */
  public final Decision classify;

  ChainPlan(int rule, boolean open, List<Integer> groups, Value term, Decision classify) {
    this.rule = rule;
    this.open = open;
    this.groups = groups;
    this.term = term;
    this.classify = classify;
  }
}
