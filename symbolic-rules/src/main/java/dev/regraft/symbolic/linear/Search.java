package dev.regraft.symbolic.linear;

import dev.regraft.engine.Rewriter;
import dev.regraft.symbolic.UOp;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Looks for an equal expression of fewer operations, where no direction of rewriting is always the
 * better one.
 *
 * <p>{@link Candidates} are equal by algebra. {@link Guesses} fit {@link Samples} and must be
 * proven by {@link Cases}, whose counterexamples become samples. Each is measured after the other
 * rules have run on it.
 */
final class Search {
  private static final int MAX_OFFERS = 200;
  private static final int MAX_PROOFS = 12;
  private static final int MAX_ROUNDS = 4;

  /** The rows that the proofs of one search may take. */
  private static final int MAX_ROWS = 20_000;

  /** Rows times operations: in a larger window a row is longer, and a proof less likely. */
  private static final int PROOF_BUDGET = 100_000;

  /** The same for the top of a large graph, each of whose many nodes may start a search. */
  private static final int TOP_PROOF_BUDGET = 20_000;

  /** Trying so many points is quicker than a proof. With products it also decides more. */
  private static final int TINY_DOMAIN = 512;

  private static final int SMALL_DOMAIN = 8192;

  /** The operations by which an offer may be too large before the other rules have run. */
  private static final int SLACK = 8;

  /** Without a shared part, only the constants of so small an expression can interact. */
  private static final int SMALL = 6;

  private final Window window;
  private final UOp root;
  private final Rewriter<UOp, Object> rules;
  private final Set<UOp> guesses = new HashSet<>();
  private final Cases cases;
  private @Nullable Samples samples;
  private @Nullable UOp best;
  private int size;
  private int offers;
  private int proofs;

  private Search(Window window, Rewriter<UOp, Object> rules, Cases cases) {
    this.window = window;
    this.root = window.node(window.root());
    this.rules = rules;
    this.cases = cases;
    this.size = window.size();
  }

  /** The smallest expression that is found, after {@code rules}, or null if none is smaller. */
  static @Nullable UOp run(Window window, Rewriter<UOp, Object> rules) {
    int budget = window.isCutOff() ? TOP_PROOF_BUDGET : PROOF_BUDGET;
    Cases cases = new Cases(window.leaves()::contains, Math.min(MAX_ROWS, budget / window.size()));
    Search search = new Search(window, rules, cases);
    if (search.run() == null) {
      Pairs.offer(search, window);
    }
    return search.best;
  }

  /** An equal expression for some of the root's terms, if there is a smaller one. */
  @Nullable UOp shrinkPart(UOp part) {
    Window before = Window.of(part);
    UOp simpler = window.rewrite(rules, part);
    if (simpler == null) {
      return null;
    }
    Window after = Window.of(simpler);
    if (before == null || after == null || after.size() < before.size()) {
      return simpler;
    }
    return Prospects.hasAny(simpler) ? new Search(after, rules, cases).run() : null;
  }

  private @Nullable UOp run() {
    boolean worthGuessing = window.hasSharing() || (size <= SMALL && window.hasConstants());
    int known = 0;
    for (int i = 0; worthGuessing && best == null && i < MAX_ROUNDS; i++) {
      worthGuessing = samples().points().size() > known;
      known = samples().points().size();
      if (worthGuessing) {
        new Guesses(this, window, samples()).offer();
      }
    }
    if (hasRoomFor(1)) {
      new Candidates(this, window).offer();
    }
    return best;
  }

  Samples samples() {
    samples = samples == null ? new Samples(window) : samples;
    return samples;
  }

  /** Whether an expression of so many operations would be the best so far. */
  boolean hasRoomFor(int operations) {
    return operations < size;
  }

  /** Takes an expression that equals the root wherever both have a value. */
  void offer(@Nullable UOp equal) {
    if (equal != null) {
      consider(equal, false);
    }
  }

  /** Takes an expression that may equal the root. */
  void offerGuess(UOp guess) {
    if (proofs < MAX_PROOFS && !cases.isExhausted() && guesses.add(guess)) {
      consider(guess, true);
    }
  }

  private void consider(UOp offer, boolean needsProof) {
    if (size == 0 || offer.equals(root) || ++offers > MAX_OFFERS) {
      return;
    }
    Set<UOp> given = window.operationsOf(offer, size + SLACK);
    if (given == null || !given.stream().allMatch(window::allows)) {
      return;
    }
    UOp simplest = window.rewrite(rules, offer);
    if (simplest != null && window.isSmaller(simplest, size) && (!needsProof || isProven(offer))) {
      best = simplest;
      size = Objects.requireNonNull(window.operationsOf(simplest, size)).size();
    }
  }

  private boolean isProven(UOp guess) {
    proofs++;
    Window equation = Window.of(root.eq(guess));
    double domain = equation == null ? Double.MAX_VALUE : equation.domain();
    Map<UOp, Long> point = Map.of();
    if (domain > (window.isLinear() ? TINY_DOMAIN : SMALL_DOMAIN)) {
      Linear gap = Linear.of(root).minus(Linear.of(guess));
      point = cases.counterexample(gap);
      point = point != null ? point : cases.counterexample(gap.times(-1));
    } else if (equation != null) {
      point = Samples.tryAll(equation);
    }
    // Where the prover gives up or knows too little, as of products, its point shows nothing.
    if (point != null && !samples().add(point, guess)) {
      proofs += MAX_PROOFS / 4;
    }
    return point == null;
  }
}
