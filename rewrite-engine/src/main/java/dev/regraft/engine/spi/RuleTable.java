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

  /** The reach to give where nothing better is known. */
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
  private final boolean describesResults;

  /**
   * Describes a rule set whose results tell the {@link Match} how they are made.
   *
   * @param size the number of rules
   * @param needs {@link #CONTEXT} and {@link #TOPOLOGY}, as bits
   * @param roots the operations that a rule can match
   */
  protected RuleTable(IrType<N> ir, int size, int needs, String... roots) {
    this(ir, size, UNBOUNDED, needs, true, roots);
  }

  /**
   * Describes a rule set whose results may be made in any way.
   *
   * @param size the number of rules
   * @param reach what {@link #reach} is to return
   * @param needs {@link #CONTEXT} and {@link #TOPOLOGY}, as bits
   * @param roots the operations that a rule can match
   */
  protected RuleTable(IrType<N> ir, int size, int reach, int needs, String... roots) {
    this(ir, size, reach, needs, false, roots);
  }

  private RuleTable(
      IrType<N> ir, int size, int reach, int needs, boolean describesResults, String[] roots) {
    this.describesResults = describesResults;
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

  /** Returns the IR's number of an operation. */
  protected static int number(IrType<?> ir, String name) {
    int[] positions = numbering(ir, name);
    int op = 0;
    while (positions[op] < 0) {
      op++;
    }
    return op;
  }

  /** Returns the IR of the rules. */
  public final IrType<N> ir() {
    return ir;
  }

  /** Returns the number of rules. */
  public final int size() {
    return size;
  }

  /** Returns the reach that the constructor was given. The engine makes no use of it. */
  public final int reach() {
    return reach;
  }

  /** Returns what the rules need from a run, as bits. */
  public final int needs() {
    return needs;
  }

  /** Returns whether results tell the {@link Match} how they are made. */
  public final boolean describesResults() {
    return describesResults;
  }

  /**
   * Returns whether a rule may read the context or the topology, and so treat equal nodes apart.
   */
  public boolean readsState(int rule) {
    return needs != 0;
  }

  /** Returns whether a rule may ask for the uses or the consumers of a node. */
  public boolean countsUses(int rule) {
    return (needs & TOPOLOGY) != 0 && readsState(rule);
  }

  /** Returns whether a rule is of a set of equalities, which only saturation can run. */
  public boolean isEquality(int rule) {
    return false;
  }

  /** Returns whether any rule can match a node of this operation. */
  public final boolean handles(int op) {
    return handled[op];
  }

  /** Returns the result of the first rule that gives one, or null. */
  public abstract @Nullable N apply(int op, N node, C ctx, Match<N> match) throws Exception;

  /** Returns the scope rules of the set, or null if it has none. */
  public @Nullable ScopeTable<N, C> scopes() {
    return null;
  }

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

  /** Returns the IRs, besides the matched one, whose nodes the rules may give or compare. */
  public List<IrType<?>> otherIrs() {
    return List.of();
  }
}
