package dev.regraft.engine.spi;

import dev.regraft.engine.IrType;
import dev.regraft.engine.RuleInfo;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The compiled rules of a pattern function, numbered from zero in the order of trying. */
public abstract class FunctionTable<N> {
  /** The arguments of a function that has no parameter but the node. */
  @SuppressWarnings("MutablePublicArray") // It is empty.
  public static final Object[] NO_ARGUMENTS = {};

  /** What a rule of an optional function gives to say that there is no value. */
  public static final Object EMPTY = new Object();

  private final IrType<N> ir;
  private final String name;
  private final int size;
  private final boolean isOptional;
  private final List<ParameterKind> parameters;

  /**
   * Describes a function.
   *
   * @param name the simple name of the interface, a dot, and the name of the method
   * @param size the number of rules
   * @param isOptional whether there may be nodes for which no rule gives a value
   * @param parameters those after the first
   */
  protected FunctionTable(
      IrType<N> ir, String name, int size, boolean isOptional, ParameterKind... parameters) {
    this.ir = ir;
    this.name = name;
    this.size = size;
    this.isOptional = isOptional;
    this.parameters = List.of(parameters);
  }

  /** As {@link RuleTable#numbering}. */
  protected static int[] numbering(IrType<?> ir, String... names) {
    return RuleTable.numbering(ir, names);
  }

  /** Returns the value of a {@code ~>} rule of an optional function. */
  public static Object orEmpty(@Nullable Object value) {
    return value == null ? EMPTY : value;
  }

  /** Returns the IR that is matched. */
  public final IrType<N> ir() {
    return ir;
  }

  /** Returns a name such as {@code Select.reg}. */
  public final String name() {
    return name;
  }

  /** Returns whether there may be nodes for which no rule gives a value. */
  public final boolean isOptional() {
    return isOptional;
  }

  /** Returns the parameters after the first. */
  public final List<ParameterKind> parameters() {
    return parameters;
  }

  /** Returns the rules, in the order in which they are tried. */
  public final List<RuleInfo> rules() {
    return IntStream.range(0, size).mapToObj(rule -> source(rule).info()).toList();
  }

  /** Returns the value of the first rule that gives one, or null. */
  public abstract @Nullable Object apply(
      int op, N node, @Nullable Object[] arguments, Match<N> match) throws Exception;

  /** Returns the name, place and pattern of a rule. */
  public abstract RuleSource source(int rule);

  /** As {@link RuleTable#extract}. */
  public @Nullable Object @Nullable [] extract(int extractor, @Nullable Object subject)
      throws Exception {
    throw new IndexOutOfBoundsException(extractor);
  }

  /** As {@link RuleTable#otherIrs}. */
  public List<IrType<?>> otherIrs() {
    return List.of();
  }
}
