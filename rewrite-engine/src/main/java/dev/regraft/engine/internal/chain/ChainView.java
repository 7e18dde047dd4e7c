package dev.regraft.engine.internal.chain;

import dev.regraft.engine.spi.IrAccess;

/** One chain: the nodes below {@code top} that have its operation and attributes. */
record ChainView<N>(IrAccess<N> ir, int op, N top) {
  boolean isLink(N node) {
    return ir.op(node) == op && ir.sameAttributes(op, node, top);
  }

  N left(N link) {
    return ir.child(op, link, 0);
  }

  N right(N link) {
    return ir.child(op, link, 1);
  }
}
