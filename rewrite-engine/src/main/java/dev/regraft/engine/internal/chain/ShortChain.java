package dev.regraft.engine.internal.chain;

import dev.regraft.engine.spi.Chain;
import dev.regraft.engine.spi.ChainSite;
import dev.regraft.engine.spi.IrAccess;
import dev.regraft.engine.spi.Terms;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Offers every term of a chain that is too short to index. One serves all searches of a site. */
final class ShortChain<N> implements Chain<N> {
  private static final int MOST_TERMS = 16;

  private final IrAccess<N> ir;
  private final List<N> terms = new ArrayList<>();
  private final Picks picks;
  private N top;
  private int linksLeft;

  ShortChain(IrAccess<N> ir, ChainSite<N> site, N top) {
    this.ir = ir;
    this.top = top;
    picks = new Picks(site.size());
  }

  /** Takes the terms below {@code node}, and returns false if there are too many. */
  boolean flatten(N node) {
    top = node;
    terms.clear();
    linksLeft = MOST_TERMS - 1;
    return flatten(ir.op(node), node);
  }

  private boolean flatten(int op, N node) {
    if (ir.op(node) != op || !ir.sameAttributes(op, node, top)) {
      terms.add(node);
      return true;
    }
    return --linksLeft >= 0
        && flatten(op, ir.child(op, node, 0))
        && flatten(op, ir.child(op, node, 1));
  }

  @Override
  public @Nullable N first(int element) {
    picks.restart(element);
    return next(element);
  }

  @Override
  public @Nullable N next(int element) {
    int position = picks.advance(element);
    return position < terms.size() ? terms.get(position) : null;
  }

  @Override
  public Terms<N> rest() {
    return without(picks.positions);
  }

  @Override
  public int size() {
    return terms.size();
  }

  @Override
  public N term(int index) {
    return terms.get(index);
  }

  @Override
  public Terms<N> without(int... indexes) {
    return Remainder.of(new ChainView<>(ir, ir.op(top), top), this, indexes, null);
  }
}
