package dev.regraft.symbolic.rangeify;

import dev.regraft.engine.Rewriter;
import dev.regraft.symbolic.Index;
import dev.regraft.symbolic.Reduce;
import dev.regraft.symbolic.UOp;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Questions about scalar code. None looks inside the tensors that the code reads. */
public final class Bodies {
  private Bodies() {}

  /** The distinct scalar nodes. The search stops once it has more than {@code limit}. */
  static List<UOp> nodes(UOp root, int limit) {
    List<UOp> nodes = new ArrayList<>(List.of(root));
    Set<UOp> seen = new HashSet<>(nodes);
    for (int i = 0; i < nodes.size() && nodes.size() <= limit; i++) {
      for (UOp source : nodes.get(i).sources()) {
        if (!source.dtype().isTensor() && seen.add(source)) {
          nodes.add(source);
        }
      }
    }
    return nodes;
  }

  static List<UOp> nodes(UOp root) {
    return nodes(root, Integer.MAX_VALUE);
  }

  /** The elements of tensors that the code reads. */
  public static List<Index> reads(UOp root) {
    return nodes(root).stream().filter(Index.class::isInstance).map(Index.class::cast).toList();
  }

  static boolean reduces(UOp root) {
    return nodes(root).stream().anyMatch(Reduce.class::isInstance);
  }

  static boolean uses(UOp root, UOp range) {
    return nodes(root).contains(range);
  }

  /** Replaces each of {@code ranges} with the value in its place, and adds a gate to each read. */
  public static UOp substitute(UOp root, List<UOp> ranges, List<UOp> values, Optional<UOp> gate) {
    return Rewriter.of(SubstitutionMatcher.INSTANCE)
        .singlePass()
        .gate(node -> node.dtype().isTensor())
        .rewrite(root, new Substitution.Arguments(ranges, values, gate));
  }
}
