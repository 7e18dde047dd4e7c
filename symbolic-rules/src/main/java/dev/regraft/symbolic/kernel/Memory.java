package dev.regraft.symbolic.kernel;

import dev.regraft.symbolic.Buffer;
import dev.regraft.symbolic.Bufferize;
import dev.regraft.symbolic.Contiguous;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.UOpIr;
import dev.regraft.symbolic.Var;
import dev.regraft.symbolic.rangeify.Indices;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gives each stored tensor its buffer, and remembers which of them have been asked for. */
final class Memory {
  private final Map<UOp, Buffer> buffers = new HashMap<>();
  private final Set<String> names = new HashSet<>();
  private int next;

  Memory(List<UOp> nodes) {
    for (UOp node : nodes) {
      if (node instanceof Var input) {
        names.add(input.name());
      }
    }
  }

  boolean isRead(UOp tensor) {
    return buffers.containsKey(tensor);
  }

  /** The buffer of an input or a {@code Bufferize}. */
  Buffer of(UOp tensor) {
    UOp stored = stored(tensor);
    if (!(stored instanceof Var || stored instanceof Bufferize)) {
      throw new IllegalArgumentException(
          UOpIr.INSTANCE.operationName(stored)
              + " is not in memory: apply the rangeify rules first");
    }
    return buffers.computeIfAbsent(
        stored,
        node ->
            Buffer.of(
                node instanceof Var input ? input.name() : freshName(),
                node.dtype().element().pointer(),
                Indices.count(node)));
  }

  /** The tensor inside any {@code Contiguous}. */
  static UOp stored(UOp tensor) {
    UOp inner = tensor;
    while (inner instanceof Contiguous contiguous) {
      inner = contiguous.src();
    }
    return inner;
  }

  private String freshName() {
    String name;
    do {
      name = "buf" + next++;
    } while (names.contains(name));
    return name;
  }
}
