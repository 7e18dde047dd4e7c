package dev.regraft.engine.spi;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Typed access to the nodes of one IR. Each {@code op} argument is {@link #op} of the node beside
 * it, an index into {@link #operations}.
 */
public abstract class IrAccess<N> {
  private final List<Operation> operations;
  private final boolean constructsPlainly;

  /**
   * Describes an IR.
   *
   * @param constructsPlainly whether every rebuild calls a constructor, and not a factory, which
   *     may return any node
   */
  protected IrAccess(List<Operation> operations, boolean constructsPlainly) {
    this.operations = List.copyOf(operations);
    this.constructsPlainly = constructsPlainly;
  }

  /**
   * Maps the ordinals of an operator to operation numbers, by name, since the enum may be compiled
   * apart from the IR. The names have the numbers from {@code first} on, and other constants -1.
   */
  protected static int[] numbers(Enum<?>[] constants, int first, String... names) {
    List<String> known = Arrays.asList(names);
    int[] numbers = new int[constants.length];
    for (int ordinal = 0; ordinal < numbers.length; ordinal++) {
      int position = known.indexOf(constants[ordinal].name());
      numbers[ordinal] = position < 0 ? -1 : first + position;
    }
    return numbers;
  }

  /** Looks an operator up in what {@link #numbers} gave. */
  @SuppressWarnings("EnumOrdinal")
  protected static int number(int[] numbers, Enum<?> operator) {
    int number = numbers[operator.ordinal()];
    if (number < 0) {
      throw notAnOperation(operator);
    }
    return number;
  }

  private static RuntimeException notAnOperation(Enum<?> operator) {
    return new IllegalArgumentException(
        "the IR was compiled without "
            + operator.getDeclaringClass().getName()
            + "."
            + operator.name());
  }

  /** Returns the exception for an object that is no node of the IR. */
  protected static RuntimeException notANode(@Nullable Object object) {
    return object == null
        ? new NullPointerException("a child is null, and its field is not marked @Nullable")
        : new IllegalArgumentException(
            "the IR was compiled without "
                + object.getClass().getName()
                + "; see that its @Ir covers that class, and compile it again");
  }

  /** Returns the operations, by number. */
  public final List<Operation> operations() {
    return operations;
  }

  /** Returns whether a rebuilt node is always a fresh one with just the given children. */
  public final boolean constructsPlainly() {
    return constructsPlainly;
  }

  /** Returns whether {@link #mapChildren} calls {@link ChildMapper#rebuilt} after constructors. */
  public boolean describesRebuilds() {
    return false;
  }

  /** Returns whether {@link #child} and {@link #childCount} may take time linear in a field. */
  public boolean mayCopyChildren() {
    return false;
  }

  /** Returns the sorts, or nothing if they are the widest types that the child fields have. */
  public List<Class<?>> sorts() {
    return List.of();
  }

  /** Returns the classes that are no nodes, and that fields with nested children hold. */
  public List<Helper> helpers() {
    return List.of();
  }

  /** Returns the number of the node's operation. */
  public abstract int op(N node);

  /** Maps the children left to right, and returns {@code node} itself if none changed. */
  public abstract N mapChildren(int op, N node, ChildMapper<N> mapper);

  /** Returns how many children the node has. */
  public abstract int childCount(int op, N node);

  /** Returns one child. */
  public abstract N child(int op, N node, int index);

  /** Compares the attributes, and how many children each field holds. */
  public abstract boolean sameAttributes(int op, N a, N b);

  /** Returns a hash that agrees with {@link #sameAttributes}. */
  public abstract int attributeHash(int op, N node);

  /** Returns the values of {@link Operation#fields}, boxed. */
  public abstract @Nullable Object[] fields(int op, N node);

  /** Builds a node from values for {@link Operation#fields}. That of an operator is not read. */
  public abstract N create(int op, @Nullable Object[] fields);
}
