package dev.regraft.engine.internal.function;

import dev.regraft.engine.internal.graph.Attributes;
import dev.regraft.engine.internal.graph.Hashes;
import dev.regraft.engine.spi.ParameterKind;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A node and the further arguments of a function, as a key that never asks a node for equality. */
final class Question {
  final Object node;
  final @Nullable Object[] arguments;
  private final List<ParameterKind> parameters;
  private final int hash;

  Question(Object node, @Nullable Object[] arguments, List<ParameterKind> parameters) {
    this.node = node;
    this.arguments = arguments;
    this.parameters = parameters;
    int all = System.identityHashCode(node);
    for (int i = 0; i < arguments.length; i++) {
      all = 31 * all + (holdsNodes(i) ? hashOfNodes(arguments[i]) : Hashes.of(arguments[i]));
    }
    hash = all;
  }

  private boolean holdsNodes(int argument) {
    return parameters.get(argument) == ParameterKind.NODES;
  }

  boolean hasArgumentsOf(Question other) {
    for (int i = 0; i < arguments.length; i++) {
      Object own = arguments[i];
      Object theirs = other.arguments[i];
      if (own != theirs
          && !(holdsNodes(i) ? sameNodes(own, theirs) : Attributes.equal(own, theirs))) {
        return false;
      }
    }
    return true;
  }

  private static int hashOfNodes(@Nullable Object value) {
    if (value instanceof List<?> list) {
      return Hashes.of(list, Question::hashOfNodes);
    }
    return value instanceof Optional<?> option
        ? hashOfNodes(option.orElse(null))
        : isScalar(value) ? Hashes.of(value) : System.identityHashCode(value);
  }

  /** A parameter of a wide type may also be given these, whose identity is an accident. */
  private static boolean isScalar(@Nullable Object value) {
    return value instanceof String
        || value instanceof Number
        || value instanceof Character
        || value instanceof Boolean;
  }

  private static boolean sameNodes(@Nullable Object a, @Nullable Object b) {
    if (a instanceof List<?> left && b instanceof List<?> right) {
      Iterator<?> others = right.iterator();
      return left.size() == right.size()
          && left.stream().allMatch(each -> sameNodes(each, others.next()));
    } else if (a instanceof Optional<?> left && b instanceof Optional<?> right) {
      return sameNodes(left.orElse(null), right.orElse(null));
    }
    return a == b || (isScalar(a) && Attributes.equal(a, b));
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof Question other && node == other.node && hasArgumentsOf(other);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
