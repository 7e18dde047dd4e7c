package dev.regraft.integration.matching;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;

/** The terms of a sum that a chain pattern has not taken, and the tree that they leave. */
final class ChainTerms extends AbstractList<Lang> {
  /** The engine balances a path of more nodes than this, into a shape that is not promised. */
  private static final int KEPT_IN_SHAPE = 16;

  /** Thrown where the manual leaves the shape of a result open. */
  static final class Unspecified extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private final Lang top;
  private final List<Lang> terms;

  /** The position of each term that was taken, among those that were left at the time. */
  private final List<Integer> taken;

  ChainTerms(Lang top) {
    this(top, Lang.terms(top), List.of());
  }

  private ChainTerms(Lang top, List<Lang> terms, List<Integer> taken) {
    this.top = top;
    this.terms = terms;
    this.taken = taken;
  }

  /** A chain gives up the leftmost occurrence of an object that it holds several times. */
  boolean isLeftmost(int index) {
    return terms.subList(0, index).stream().noneMatch(term -> term == terms.get(index));
  }

  ChainTerms without(int index) {
    List<Integer> more = new ArrayList<>(taken);
    more.add(index);
    return new ChainTerms(top, Model.without(terms, index), more);
  }

  /** Returns the sum with each untouched subtree as it was, or null if no term is left. */
  Lang tree() {
    Lang tree = top;
    for (int index : taken) {
      tree = remove(tree, index, 1);
    }
    return tree;
  }

  private static Lang remove(Lang tree, int index, int depth) {
    if (depth > KEPT_IN_SHAPE) {
      throw new Unspecified();
    }
    List<Lang> sides = RandomNodes.operands(tree, List.of("Add"));
    if (sides == null) {
      return null;
    }
    int onTheLeft = Lang.terms(sides.get(0)).size();
    return index < onTheLeft
        ? link("Add", remove(sides.get(0), index, depth + 1), sides.get(1))
        : link("Add", sides.get(0), remove(sides.get(1), index - onTheLeft, depth + 1));
  }

  /** Joins two chains, where null is the empty one. */
  static Lang link(String op, Lang left, Lang right) {
    return left == null ? right : right == null ? left : RandomNodes.binary(op, left, right);
  }

  @Override
  public Lang get(int index) {
    return terms.get(index);
  }

  @Override
  public int size() {
    return terms.size();
  }
}
