package dev.regraft.engine.spi;

import dev.regraft.engine.IrType;
import dev.regraft.engine.RuleInfo;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A compiled rule set. Its rules are numbered from zero, in the order in which they are tried. */
public abstract class RuleTable<N, C extends @Nullable Object> {
  /** As a root, any operation. */
  public static final String ANY = "*";

  /** As a reach, that results may reuse nodes from any depth below the matched one. */
  public static final int UNBOUNDED = -1;

  /** A need: a rule reads the context. */
  public static final int CONTEXT = 1;

  /** A need: a rule calls {@link Match#topology}. */
  public static final int TOPOLOGY = 2;

  private final IrType<N> ir;
  private final int size;
  private final int reach;
  private final int needs;
  private final boolean[] handled;

  /**
   * Describes a rule set.
   *
   * @param size the number of rules
   * @param reach how far below the matched node the patterns bind nodes
   * @param needs {@link #CONTEXT} and {@link #TOPOLOGY}, as bits
   * @param roots the operations that a rule can match
   */
  protected RuleTable(IrType<N> ir, int size, int reach, int needs, String... roots) {
    this.ir = ir;
    this.size = size;
    this.reach = reach;
    this.needs = needs;
    handled = new boolean[ir.access().operations().size()];
    if (Arrays.asList(roots).contains(ANY)) {
      Arrays.fill(handled, true);
    } else {
      int[] numbers = numbering(ir, roots);
      for (int op = 0; op < handled.length; op++) {
        handled[op] = numbers[op] >= 0;
      }
    }
  }

  /**
   * Maps the IR's operation numbers to positions in {@code names}, or to -1. Going by name lets a
   * matcher outlive the addition of operations to its IR.
   */
  public static int[] numbering(IrType<?> ir, String... names) {
    Map<String, Integer> wanted = new LinkedHashMap<>();
    for (int i = 0; i < names.length; i++) {
      wanted.put(names[i], i);
    }
    List<Operation> operations = ir.access().operations();
    int[] numbers = new int[operations.size()];
    for (int op = 0; op < numbers.length; op++) {
      Integer position = wanted.remove(operations.get(op).name());
      numbers[op] = position == null ? -1 : position;
    }
    if (!wanted.isEmpty()) {
      throw new IncompatibleClassChangeError(
          "the IR no longer has " + wanted.keySet() + "; compile its rules again");
    }
    return numbers;
  }

  /** Returns the IR of the rules. */
  public final IrType<N> ir() {
    return ir;
  }

  /** Returns the number of rules. */
  public final int size() {
    return size;
  }

  /** Returns how far below the matched node the patterns bind nodes, or {@link #UNBOUNDED}. */
  public final int reach() {
    return reach;
  }

  /** Returns what the rules need from a run, as bits. */
  public final int needs() {
    return needs;
  }

  /** Returns whether any rule can match a node of this operation. */
  public final boolean handles(int op) {
    return handled[op];
  }

  /** Returns the result of the first rule that gives one, or null. */
  public abstract @Nullable N apply(int op, N node, C ctx, Match<N> match) throws Exception;

  /** Returns the name, place and pattern of a rule. */
  public abstract RuleSource source(int rule);

  /** Returns the name and place of a rule. */
  public final RuleInfo info(int rule) {
    return source(rule).info();
  }

  /**
   * Runs the extractor of a {@link Shape.Extract}, and returns null if it fails. Otherwise it
   * returns the value, if there is one, and after that the components of a record.
   */
  public @Nullable Object @Nullable [] extract(int extractor, @Nullable Object subject)
      throws Exception {
    throw new IndexOutOfBoundsException(extractor);
  }
}
