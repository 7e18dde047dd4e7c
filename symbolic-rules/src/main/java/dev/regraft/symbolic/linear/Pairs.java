package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.UOp;
import java.util.ArrayList;
import java.util.List;

/** A sum or a chain with two of its terms made smaller by themselves, wherever they stand. */
final class Pairs {
  private static final int MAX_TERMS = 8;

  private Pairs() {}

  static void offer(Search search, Window window) {
    UOp root = window.node(window.root());
    if (Sums.isSum(root)) {
      offerOfSum(search, window, root);
    } else if (Atoms.isChain(root)) {
      offerOfChain(search, window, (Binary) root);
    }
  }

  private static void offerOfSum(Search search, Window window, UOp sum) {
    Linear form = Linear.of(sum);
    for (int i = 0; i < form.size() && form.size() > 2 && form.size() <= MAX_TERMS; i++) {
      for (int j = 0; j < i; j++) {
        UOp x = form.atom(i);
        UOp y = form.atom(j);
        if ((Atoms.isDivision(x) || Atoms.isDivision(y)) && window.areRelated(x, y)) {
          Linear pair = Linear.atom(x).times(form.factor(i)).plus(form.factor(j), Linear.atom(y));
          UOp node = pair.toNode(sum.dtype());
          UOp smaller = node == null ? null : search.shrinkPart(node);
          if (smaller != null) {
            search.offer(form.minus(pair).plus(Linear.of(smaller)).toNode(sum.dtype()));
          }
        }
      }
    }
  }

  /** Each operand has been searched by itself, so a pair has a term from both. */
  private static void offerOfChain(Search search, Window window, Binary chain) {
    BinaryOp op = chain.op();
    List<UOp> terms = Atoms.terms(chain, MAX_TERMS);
    int split = Atoms.is(op, chain.left()) ? Atoms.terms(chain.left(), MAX_TERMS).size() : 1;
    for (int j = split; j < terms.size() && terms.size() > 2 && terms.size() <= MAX_TERMS; j++) {
      for (int i = 0; i < split; i++) {
        UOp x = terms.get(i);
        UOp y = terms.get(j);
        // Operands of an extreme may also have just a factor or a divisor in common.
        boolean compound =
            Atoms.isExtreme(chain) && !x.sources().isEmpty() && !y.sources().isEmpty();
        UOp smaller =
            compound || window.areRelated(x, y) ? search.shrinkPart(x.apply(op, y)) : null;
        if (smaller != null) {
          List<UOp> others = new ArrayList<>(terms);
          others.set(i, smaller);
          others.remove(j);
          search.offer(others.stream().reduce((a, b) -> a.apply(op, b)).orElseThrow());
        }
      }
    }
  }
}
