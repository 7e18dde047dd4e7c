package dev.regraft.engine.internal.match;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What matchers have said about their results, so that a run can tell new nodes from old ones
 * without hashing either.
 *
 * <p>The entries form a stack. Those from {@link #start} up describe the latest result, and those
 * below belong to results that are still being visited. An entry is either a node that a result
 * built, after those below that node, or a node with its answer.
 */
public final class ResultLog<N> {
  /** What is known about a result. */
  public enum Form {
    /** It is a node from below the matched one. */
    REUSED,
    /** It is new. Each node below it is an entry, has no rule, or is from below the matched one. */
    BUILT,
    /** Java code made it. The entries are the nodes that this code was given. */
    OPAQUE
  }

  private static final int NO_OPERATION = -1;

  // In place of the operation, for the entries that no result has built.
  private static final int GIVEN = -2;
  private static final int VISITED = -3;

  /** Entries are searched one by one, so a result with more new nodes than this is opaque. */
  private static final int MOST_ENTRIES = 256;

  private static final int LONGEST_RENEWED = 256;

  /** Were the log empty at first, each run would undo the code that the JIT made for the last. */
  private static final int FIRST_CAPACITY = 8;

  private final boolean[] handled;
  private @Nullable Object[] nodes = new Object[FIRST_CAPACITY];
  private @Nullable Object[] answers = new Object[FIRST_CAPACITY];
  private int[] operations = new int[FIRST_CAPACITY];
  private int start;
  private int end;

  private int operation = NO_OPERATION;
  private boolean reused;
  private boolean altered;

  /**
   * Starts empty.
   *
   * @param handled for each operation, whether a rule of the run can match it
   */
  public ResultLog(boolean[] handled) {
    this.handled = handled;
  }

  /** Forgets what was said about a result that was not taken. */
  void begin() {
    end = start;
    operation = NO_OPERATION;
    reused = false;
    altered = false;
  }

  void reused() {
    reused = true;
  }

  void built(int op, boolean asGiven) {
    operation = op;
    altered |= !asGiven;
  }

  boolean isHandled(int op) {
    return handled[op];
  }

  /** Adds the node that was built last, unless no rule can fire at it or below it. */
  void addBuilt(N node) {
    if (end - start >= MOST_ENTRIES) {
      altered = true;
    } else if (end > start || handled[operation]) {
      add(node, operation);
    }
    operation = NO_OPERATION;
  }

  /** Returns whether the entries are complete, and no constructor has changed its children. */
  public boolean isAsWritten() {
    return !altered;
  }

  /** Begins an expression within a rule, and returns where its entries will start. */
  int mark() {
    operation = NO_OPERATION;
    reused = false;
    return end;
  }

  /** Makes the entries from {@code mark} up the latest result, and returns what to go back to. */
  public Outer narrow(int mark) {
    Outer outer = new Outer(start, mark, altered);
    start = mark;
    return outer;
  }

  /** The result that was being described when a rule asked for an answer. */
  public record Outer(int start, int end, boolean altered) {}

  public void restore(Outer outer) {
    begin();
    start = outer.start;
    end = outer.end;
    altered = outer.altered;
  }

  /** Returns the form of the latest result. */
  public Form form() {
    if (reused) {
      return Form.REUSED;
    }
    return operation == NO_OPERATION || altered ? Form.OPAQUE : Form.BUILT;
  }

  /** Returns whether the latest result is one new node over nodes that are no entries. */
  public boolean isSingleNode() {
    return operation != NO_OPERATION && !altered && end == start;
  }

  /** Returns the operation of the latest result. It is known only for {@link Form#BUILT}. */
  public int operation() {
    return operation;
  }

  /** Returns where the entries of the latest result start. */
  public int start() {
    return start;
  }

  /** Returns where the entries of the latest result end. */
  public int end() {
    return end;
  }

  /**
   * Returns whether a node is the latest result and reused, or was given to the code that made it.
   */
  public boolean isKnownToBeFinal(N node) {
    return reused || (operation == NO_OPERATION && !altered && find(node, start, end) >= 0);
  }

  /** Keeps the entries of the latest result until {@link #release}, and returns their end. */
  public int keep() {
    if (altered) {
      // They are built nodes, which must not be taken for the nodes that Java code was given.
      end = start;
    }
    start = end;
    return end;
  }

  /** Lets the entries of the latest result take the place of those from {@code first} up. */
  public void moveDownTo(int first) {
    int count = end - start;
    System.arraycopy(nodes, start, nodes, first, count);
    System.arraycopy(answers, start, answers, first, count);
    System.arraycopy(operations, start, operations, first, count);
    start = first;
    end = first + count;
  }

  /** Drops the entries from {@code first} up. */
  public void release(int first) {
    // A deep run would otherwise keep a dead graph for each level that it has reached.
    for (int entry = first; entry < end; entry++) {
      nodes[entry] = null;
      answers[entry] = null;
    }
    start = first;
    end = first;
  }

  /** Adds a node that Java code is given. It is its own answer. */
  void addGiven(N node) {
    if (end - start < MOST_ENTRIES) {
      add(node, GIVEN);
    }
  }

  /** Adds a node that has been visited to the result that was kept last. */
  public void keepAnswer(N node, N answer) {
    end = start;
    add(node, VISITED);
    answers[end - 1] = answer;
    start = end;
  }

  /** Moves a short log to a new array, since each store into an old one pays a write barrier. */
  public void renew() {
    if (nodes.length <= LONGEST_RENEWED) {
      nodes = nodes.clone();
    }
  }

  /** Returns the first entry for {@code node} from {@code from} to below {@code to}, or -1. */
  public int find(N node, int from, int to) {
    for (int entry = from; entry < to; entry++) {
      if (nodes[entry] == node) {
        return entry;
      }
    }
    return -1;
  }

  @SuppressWarnings("unchecked")
  public N node(int entry) {
    return (N) requireNonNull(nodes[entry]);
  }

  public int operation(int entry) {
    return operations[entry];
  }

  @SuppressWarnings("unchecked")
  public N answer(int entry) {
    return (N) requireNonNull(operations[entry] == VISITED ? answers[entry] : nodes[entry]);
  }

  /** Gives the operation of an opaque result, all of whose new nodes have been added. */
  public void found(int op) {
    operation = op;
  }

  /** Takes back the entries of the latest result from {@code first} up. */
  public void truncate(int first) {
    end = first;
  }

  /** Adds a new node to the latest result. */
  public void add(N node, int op) {
    if (end == nodes.length) {
      grow();
    }
    nodes[end] = node;
    operations[end++] = op;
  }

  private void grow() {
    int capacity = end * 2;
    nodes = Arrays.copyOf(nodes, capacity);
    answers = Arrays.copyOf(answers, capacity);
    operations = Arrays.copyOf(operations, capacity);
  }
}
