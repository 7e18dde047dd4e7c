package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.Ternary;
import dev.regraft.symbolic.TernaryOp;
import dev.regraft.symbolic.UOp;
import java.util.ArrayList;
import java.util.List;

/**
 * The kinds of atoms in a form. These tests run for each term of each sum, where a pattern function
 * would cost more to remember an answer than to find it.
 */
final class Atoms {
  private Atoms() {}

  static boolean is(BinaryOp op, UOp node) {
    return node instanceof Binary b && b.op() == op;
  }

  static boolean isExtreme(UOp node) {
    return is(BinaryOp.MIN, node) || is(BinaryOp.MAX, node);
  }

  static boolean isDivision(UOp node) {
    return is(BinaryOp.IDIV, node) || is(BinaryOp.MOD, node);
  }

  static boolean isWhere(UOp node) {
    return node instanceof Ternary t && t.op() == TernaryOp.WHERE;
  }

  /** Whether the node has the value of one of its last two operands. */
  static boolean isChoice(UOp node) {
    return isExtreme(node) || isWhere(node);
  }

  static boolean isConnective(UOp node) {
    return (is(BinaryOp.AND, node) || is(BinaryOp.OR, node)) && node.dtype().isBool();
  }

  static boolean isChain(UOp node) {
    return isExtreme(node) || isConnective(node);
  }

  /** The terms of a chain in their order, or more than {@code limit} parts of a longer one. */
  static List<UOp> terms(UOp chain, int limit) {
    List<UOp> terms = new ArrayList<>(List.of(chain));
    for (int i = 0; i < terms.size() && terms.size() <= limit; i++) {
      if (is(((Binary) chain).op(), terms.get(i))) {
        terms.addAll(i, terms.remove(i).sources());
        i--;
      }
    }
    return terms;
  }

  static UOp left(UOp binary) {
    return ((Binary) binary).left();
  }

  static UOp right(UOp binary) {
    return ((Binary) binary).right();
  }
}
