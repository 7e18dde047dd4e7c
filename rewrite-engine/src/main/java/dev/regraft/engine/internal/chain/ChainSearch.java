package dev.regraft.engine.internal.chain;

import dev.regraft.engine.spi.Chain;
import dev.regraft.engine.spi.ChainSite;
import dev.regraft.engine.spi.IrAccess;
import dev.regraft.engine.spi.Match;
import dev.regraft.engine.spi.Terms;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the terms for one chain pattern: by flattening in short chains, by index in long ones. */
public final class ChainSearch<N> implements Chain<N> {
  private static final int SHORT = 16;

  private final IrAccess<N> ir;
  private final ChainSite<N> site;
  private final Match<N> match;
  private final List<N> found = new ArrayList<>();
  private @Nullable ChainIndex<N> index;
  private N top;
  private int linksLeft;

  /** Prepares to search at {@code site}, first below {@code top}. */
  public ChainSearch(IrAccess<N> ir, ChainSite<N> site, Match<N> match, N top) {
    this.ir = ir;
    this.site = site;
    this.match = match;
    this.top = top;
  }

  /** Looks below {@code node}, and returns whether there are enough terms to try. */
  public boolean search(N node) {
    top = node;
    found.clear();
    linksLeft = SHORT - 1;
    if (flatten(ir.op(node), node)) {
      return site.isOpen() ? found.size() >= site.size() : found.size() == site.size();
    }
    found.clear();
    if (!site.isOpen()) {
      return false;
    }
    if (index == null) {
      index = new ChainIndex<>(site, match);
    }
    index.collect(view(), found);
    return found.size() >= site.size();
  }

  private boolean flatten(int op, N node) {
    if (ir.op(node) != op || !ir.sameAttributes(op, node, top)) {
      found.add(node);
      return true;
    }
    return --linksLeft >= 0
        && flatten(op, ir.child(op, node, 0))
        && flatten(op, ir.child(op, node, 1));
  }

  /** Returns the work since the last call, in the steps that a run's limit counts. */
  public long takeSteps() {
    return index == null ? 0 : index.takeSteps();
  }

  private ChainView<N> view() {
    return new ChainView<>(ir, ir.op(top), top);
  }

  @Override
  public int size() {
    return found.size();
  }

  @Override
  public N term(int position) {
    return found.get(position);
  }

  @Override
  public Terms<N> without(int... indexes) {
    List<N> taken = new ArrayList<>(indexes.length);
    for (int position : indexes) {
      taken.add(found.get(position));
    }
    return new Remainder<>(view(), taken, linksLeft < 0 ? index : null);
  }
}
