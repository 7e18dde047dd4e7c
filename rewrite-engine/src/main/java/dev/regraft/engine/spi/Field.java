package dev.regraft.engine.spi;

/**
 * One field of an operation.
 *
 * @param name its name in patterns
 * @param role what it means to the engine
 * @param arity how it holds its values
 * @param type the class of one value, inside the list or option if there is one; for nested
 *     children that of the whole
 */
public record Field(String name, Role role, Arity arity, Class<?> type) {
  /** What a field means to the engine. */
  public enum Role {
    CHILD,
    ATTRIBUTE,
    /** An attribute that positional patterns leave out. */
    IMPLICIT,
    /** An implicit attribute that equality ignores. */
    METADATA,
    /** The enum constant that selects the operation. */
    OPERATOR
  }

  /** How a field holds its values. */
  public enum Arity {
    ONE,
    NULLABLE,
    OPTIONAL,
    LIST,
    /** Children in any other nesting of lists, options, the values of maps and {@link Helper}s. */
    NESTED
  }

  /** Returns whether the values are nodes that the engine visits. */
  public boolean holdsChildren() {
    return role == Role.CHILD;
  }
}
