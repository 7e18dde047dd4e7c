package dev.regraft.engine.internal.container;

import dev.regraft.engine.spi.IrAccess;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Names a field of children that has a null where the IR allows none. */
public final class NullChildException extends NullPointerException {
  private static final long serialVersionUID = 1;

  /** A pattern reads only so far below its node, and the graph may be huge or have a cycle. */
  private static final int NODES_SEARCHED = 1000;

  public NullChildException(String message) {
    super(message);
  }

  /** Returns the exception for the first such field at or just below a node, or null. */
  public static <N> @Nullable NullChildException near(IrAccess<N> ir, N node) {
    List<N> nodes = new ArrayList<>(List.of(node));
    for (int i = 0; i < Math.min(nodes.size(), NODES_SEARCHED); i++) {
      try {
        List<N> children = Collector.childrenOf(ir, ir.op(nodes.get(i)), nodes.get(i));
        nodes.addAll(children.subList(0, Math.min(children.size(), NODES_SEARCHED)));
      } catch (NullChildException found) {
        return found;
      } catch (RuntimeException unrelated) {
        return null;
      }
    }
    return null;
  }
}
