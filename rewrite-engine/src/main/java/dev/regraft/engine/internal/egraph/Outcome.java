package dev.regraft.engine.internal.egraph;

import dev.regraft.engine.IrType;
import dev.regraft.engine.egraph.StopReason;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A finished run. */
public final class Outcome<N> {
  /** A term and what it costs. */
  public record Priced<N>(N term, double cost) {}

  /**
   * An e-node, for a drawing.
   *
   * @param term a real node that has its operation and attributes
   * @param children their classes
   */
  public record ENode<N>(N term, int eClass, List<Integer> children, boolean isCheapest) {}

  private final IrType<N> ir;
  private final Extractor<N> extractor;

  /** The input, and then what a greedy pass has made of it, if there was one. */
  private final List<N> given;

  private final int root;
  private final Priced<N> best;
  private final StopReason stopReason;
  private final int iterations;
  private @Nullable Priced<N> bestShared;

  Outcome(
      IrType<N> ir,
      Extractor<N> extractor,
      int root,
      List<N> given,
      N answer,
      StopReason stopReason,
      int iterations) {
    this.ir = ir;
    this.extractor = extractor;
    this.root = root;
    this.given = given;
    this.stopReason = stopReason;
    this.iterations = iterations;
    best = cheapestOfGivenAnd(answer);
  }

  public static <N> Outcome<N> of(OutcomeHandle<N> saturation) {
    return saturation.outcome;
  }

  /**
   * The extractor cannot see everything, as with a cost that reads metadata or a factory that
   * simplifies the answer. So the real terms have the last word.
   */
  private Priced<N> cheapestOfGivenAnd(N answer) {
    Priced<N> known =
        cheapest(given.stream().map(term -> new Priced<>(term, extractor.costs.ofTree(term))));
    double cost = answer == known.term ? known.cost : extractor.costs.ofTree(answer);
    // Sharing can make a tree so large that a double no longer shows a gain.
    boolean isBlurred = cost == known.cost && cost + 1 == cost;
    return cost < known.cost || isBlurred ? new Priced<>(answer, cost) : known;
  }

  /** Of two at one cost the earlier wins. */
  private static <N> Priced<N> cheapest(Stream<Priced<N>> terms) {
    return terms
        .reduce((earlier, later) -> later.cost < earlier.cost ? later : earlier)
        .orElseThrow();
  }

  public Priced<N> best() {
    return best;
  }

  public synchronized Priced<N> bestShared() {
    if (bestShared == null) {
      extractor.settleAll();
      List<N> candidates = new ArrayList<>(given);
      candidates.add(best.term);
      SharedExtractor.extract(extractor, root).ifPresent(candidates::add);
      bestShared =
          cheapest(
              candidates.stream()
                  .map(ir::merge)
                  .map(term -> new Priced<>(term, extractor.costs.ofGraph(term))));
    }
    return bestShared;
  }

  public IrType<N> ir() {
    return ir;
  }

  public StopReason stopReason() {
    return stopReason;
  }

  public int iterations() {
    return iterations;
  }

  public int classes() {
    return extractor.snapshot.classIds.length;
  }

  public int nodes() {
    return extractor.snapshot.size();
  }

  /** Returns the class of the input. */
  public int root() {
    return root;
  }

  /** Returns the e-nodes, sorted by class. */
  public synchronized List<ENode<N>> eNodes() {
    extractor.settleAll();
    Snapshot snapshot = extractor.snapshot;
    List<ENode<N>> all = new ArrayList<>();
    for (int position = 0; position < snapshot.size(); position++) {
      int eClass = snapshot.classes[position];
      List<Integer> children =
          Arrays.stream(
                  snapshot.children,
                  snapshot.firstChild[position],
                  snapshot.firstChild[position + 1])
              .boxed()
              .toList();
      all.add(
          new ENode<>(
              extractor.termAt(position), eClass, children, extractor.choice(eClass) == position));
    }
    return all;
  }
}
