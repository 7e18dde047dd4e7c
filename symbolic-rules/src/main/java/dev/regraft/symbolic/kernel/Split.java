package dev.regraft.symbolic.kernel;

import dev.regraft.engine.Rewriter;
import dev.regraft.symbolic.Buffer;
import dev.regraft.symbolic.Bufferize;
import dev.regraft.symbolic.End;
import dev.regraft.symbolic.Index;
import dev.regraft.symbolic.Kernel;
import dev.regraft.symbolic.Sink;
import dev.regraft.symbolic.Symbolic;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.UOpIr;
import dev.regraft.symbolic.rangeify.Indices;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The kernels of a rangeified graph in the order that they run, and where they leave the result.
 */
public record Split(List<Kernel> kernels, Buffer result) {
  private static final Rewriter<UOp, Accesses.Site> CUT =
      Rewriter.<UOp, Accesses.Site>of(
          GatedLoadsMatcher.INSTANCE.plus(Symbolic.symbolic()), AccessesMatcher.INSTANCE);

  /** Works from the result backward, so a buffer that nothing reads gets no kernel. */
  public static Split of(UOp root) {
    List<UOp> order = UOpIr.INSTANCE.topologicalOrder(root);
    Memory memory = new Memory(order);
    Buffer result = memory.of(withoutCopy(root));
    List<Kernel> kernels = new ArrayList<>();
    List<LoopNest> nests = LoopNest.group(order);
    Collections.reverse(nests);
    for (LoopNest nest : nests) {
      List<UOp> wanted = List.copyOf(nest.members().stream().filter(memory::isRead).toList());
      if (!wanted.isEmpty()) {
        UOp body = End.of(wanted.size() == 1 ? wanted.get(0) : Sink.of(wanted), nest.loops());
        kernels.add(kernel(CUT.rewrite(body, new Accesses.Site(memory, nest))));
      }
    }
    Collections.reverse(kernels);
    return new Split(kernels, result);
  }

  /** A result that only reshapes a buffer is that buffer. */
  private static UOp withoutCopy(UOp root) {
    if (root instanceof Bufferize copy
        && copy.compute() instanceof Index read
        && read.gate().isEmpty()
        && Indices.count(copy) == Indices.count(read.buffer())) {
      UOp distance =
          Accesses.flat(copy, copy.ranges()).sub(Accesses.flat(read.buffer(), read.indices()));
      return Symbolic.simplify(distance).equals(UOp.index(0)) ? read.buffer() : root;
    }
    return root;
  }

  /** Merging comes after the cut, since before it each kernel holds all the earlier ones. */
  private static Kernel kernel(UOp cut) {
    UOp body = UOpIr.INSTANCE.merge(cut);
    List<UOp> nodes = UOpIr.INSTANCE.topologicalOrder(body);
    return Kernel.of(body, nodes.stream().filter(Buffer.class::isInstance).toList());
  }
}
