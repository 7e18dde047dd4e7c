package dev.regraft.engine.testkit;

/**
 * A way in which the description of an IR is untrue to one class.
 *
 * @param type the class of the node
 * @param field the Java field of that class; empty if the problem is with the whole node
 * @param node a node that shows it
 * @param message all of this in words
 */
public record IrProblem<N>(Kind kind, Class<?> type, String field, N node, String message) {
  /** What is wrong. */
  public enum Kind {
    /** The field holds a node that is no child, so no rule is ever offered it. */
    HIDDEN_NODE,
    /** A node that is rebuilt from its own parts has another class, or differs in the field. */
    CHANGED_BY_REBUILD,
    /** The description throws when it reads or rebuilds the node. */
    THROWS,
    /** A module does not open the field to reflection, so nothing is known about it. */
    UNREADABLE
  }

  @Override
  public String toString() {
    return message;
  }
}
