package dev.regraft.engine.internal.egraph;

import java.util.List;
import java.util.function.Predicate;

/**
 * One step of e-matching. It runs the step after it once for each way in which it succeeds. Steps
 * are immutable, and keep what they find in the {@link Search}.
 */
interface Step {
  void run(Search search, Search.Round round);

  /** Returns whether this step or a later one may pick an e-node. */
  boolean picks();

  /** The end of a match. */
  record Yield() implements Step {
    @Override
    public void run(Search search, Search.Round round) {
      if (search.isNew) {
        round.action().run();
      }
    }

    @Override
    public boolean picks() {
      return false;
    }
  }

  /** Tries each alternative. */
  record Fork(List<Step> branches, boolean picks) implements Step {
    @Override
    public void run(Search search, Search.Round round) {
      for (Step branch : branches) {
        branch.run(search, round);
      }
    }
  }

  /** A step that succeeds at most once. */
  record Check(Predicate<Search> test, Step next, boolean picks) implements Step {
    @Override
    public void run(Search search, Search.Round round) {
      if (test.test(search)) {
        next.run(search, round);
      }
    }
  }

  /** Requires two registers to hold the same class. */
  record Same(int first, int second, Step next, boolean picks) implements Step {
    @Override
    public void run(Search search, Search.Round round) {
      if (search.values[first] == search.values[second]) {
        next.run(search, round);
      }
    }
  }

  /** Picks each e-node of some operations, from a class or for the root from all classes. */
  final class Scan implements Step {
    final int number;

    /** The scan that picks the parent, or -1 at the root. */
    final int parent;

    /** The register of the class. */
    final int register;

    private final int[] ops;
    private final int[][][] orders;
    private final int[] targets;
    private final boolean loadsClasses;
    private final Step next;
    private final boolean isLast;

    /**
     * Makes a scan that loads parts of each e-node into the registers {@code targets}.
     *
     * @param orders by operation and then by ordering, the part that goes to each target
     * @param loadsClasses whether those parts are children, and not fields
     */
    Scan(
        int number,
        int parent,
        int register,
        int[] ops,
        int[][][] orders,
        int[] targets,
        boolean loadsClasses,
        Step next) {
      this.number = number;
      this.parent = parent;
      this.register = register;
      this.ops = ops;
      this.orders = orders;
      this.targets = targets;
      this.loadsClasses = loadsClasses;
      this.next = next;
      isLast = !next.picks();
    }

    @Override
    public boolean picks() {
      return true;
    }

    @Override
    public void run(Search search, Search.Round round) {
      Snapshot snapshot = round.snapshot();
      boolean wasNew = search.isNew;
      search.trail[search.depth++] = this;
      for (int i = 0; i < ops.length; i++) {
        if (parent < 0) {
          for (int at = snapshot.opStart[ops[i]]; at < snapshot.opStart[ops[i] + 1]; at++) {
            search.values[Search.ROOT] = snapshot.classes[snapshot.byOp[at]];
            pick(search, round, snapshot.byOp[at], orders[i], false);
          }
          continue;
        }
        // The newest come first, so a match that has only old e-nodes so far can stop early.
        int eClass = search.values[register];
        int first = snapshot.classStart[eClass];
        int at = snapshot.lowerBound(eClass, ops[i] + 1) - 1;
        while (at >= first
            && snapshot.ops[at] == ops[i]
            && pick(search, round, at, orders[i], wasNew)) {
          at--;
        }
      }
      search.depth--;
      search.isNew = wasNew;
    }

    /** Returns false if the older e-nodes of the same class and operation can be skipped. */
    private boolean pick(
        Search search, Search.Round round, int position, int[][] orderings, boolean wasNew) {
      Snapshot snapshot = round.snapshot();
      search.budget.spend(1);
      search.isNew = wasNew || round.stamps()[position] >= round.since();
      if (isLast && !search.isNew) {
        return round.stamps() != snapshot.stamps;
      }
      search.picks[number] = position;
      int firstChild = snapshot.firstChild[position];
      for (int[] order : orderings) {
        for (int i = 0; i < order.length; i++) {
          search.indexes[targets[i]] = order[i];
          if (loadsClasses) {
            search.values[targets[i]] = snapshot.children[firstChild + order[i]];
          } else {
            search.contents[targets[i]] = search.layoutOf(number).fields().get(order[i]);
          }
        }
        next.run(search, round);
      }
      return true;
    }
  }

  /**
   * Goes on from what a register holds to the part of it that a pattern names. Patterns on the
   * inside of an attribute are left to the rule's own matcher, and so go on at {@code after}.
   */
  record Descend(int register, Predicate<Search> enters, Step inside, Step after) implements Step {
    @Override
    public void run(Search search, Search.Round round) {
      FieldLayout.Content content = search.contents[register];
      if (enters.test(search)) {
        inside.run(search, round);
      } else if (!(content instanceof FieldLayout.Absent)) {
        after.run(search, round);
      }
    }

    @Override
    public boolean picks() {
      return true;
    }
  }

  /**
   * Picks each element of a list that could stand for one item of a list pattern.
   *
   * @param before how many elements come before it, at least
   * @param after how many come after it, at least
   * @param isFirst whether there are no more than that before it
   * @param isLast whether there are no more than that after it
   * @param earlier the registers of the elements that have been picked already
   * @param isOrdered whether it must come after those
   */
  record Element(
      int list,
      int target,
      int before,
      int after,
      boolean isFirst,
      boolean isLast,
      List<Integer> earlier,
      boolean isOrdered,
      Step next)
      implements Step {
    @Override
    public void run(Search search, Search.Round round) {
      List<FieldLayout.Content> items = ((FieldLayout.Elements) search.contents[list]).items();
      int last = items.size() - 1 - after;
      int from = isLast ? Math.max(before, last) : before;
      int to = isFirst ? Math.min(before, last) : last;
      for (int index = from; index <= to; index++) {
        search.budget.spend(1);
        if (isFree(search, index)) {
          search.indexes[target] = index;
          search.contents[target] = items.get(index);
          next.run(search, round);
        }
      }
    }

    private boolean isFree(Search search, int index) {
      for (int register : earlier) {
        if (isOrdered ? index <= search.indexes[register] : index == search.indexes[register]) {
          return false;
        }
      }
      return true;
    }

    @Override
    public boolean picks() {
      return true;
    }
  }
}
