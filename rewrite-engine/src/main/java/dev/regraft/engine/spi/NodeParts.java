package dev.regraft.engine.spi;

import dev.regraft.engine.internal.container.NullChildException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What generated code checks as it takes nodes apart and puts them together. */
public final class NodeParts {
  /** Stands for a list that is null. It is told from other empty lists by identity. */
  private static final List<?> ABSENT = Collections.unmodifiableList(new ArrayList<>());

  private NodeParts() {}

  /** Reads a list of children. Many classes use null for none, and do not say so. */
  @SuppressWarnings("unchecked")
  public static <T> List<T> orEmpty(@Nullable List<T> children) {
    return children == null ? (List<T>) ABSENT : children;
  }

  /** Undoes {@link #orEmpty}. */
  public static <T> @Nullable T orNull(@Nullable T children) {
    return children == ABSENT ? null : children;
  }

  /** Returns what was read from a field of children that must not be null. */
  public static <T> T present(@Nullable T value, String field) {
    if (value == null) {
      throw nullIn(
          field, " is null; if it may be, mark it @Nullable, in its class or in an adapter");
    }
    return value;
  }

  /** Returns an element of a list of children. */
  public static <T> T element(@Nullable T value, String field) {
    if (value == null) {
      throw nullIn(field, " holds null; if it may, mark it @Children and its elements @Nullable");
    }
    return value;
  }

  private static RuntimeException nullIn(String field, String fault) {
    return new NullChildException(field + fault);
  }

  /** Reads an {@code Optional} field through a getter that only gives its content. */
  public static <T, V> Optional<V> unwrapped(T node, Function<T, @Nullable V> getter) {
    try {
      return Optional.ofNullable(getter.apply(node));
    } catch (IllegalStateException | NoSuchElementException absent) {
      return Optional.empty();
    }
  }

  /** Gives a builder the content of an option, if it has any. */
  public static <B, V> B ifPresent(B builder, Optional<V> option, BiConsumer<B, V> setter) {
    option.ifPresent(content -> setter.accept(builder, content));
    return builder;
  }

  /** Returns whether two values of a field are the same objects, in containers that may differ. */
  public static boolean same(@Nullable Object a, @Nullable Object b) {
    if (orNull(a) == orNull(b)) {
      return true;
    } else if (a instanceof Optional<?> left && b instanceof Optional<?> right) {
      return same(left.orElse(null), right.orElse(null));
    } else if (a instanceof Object[] left && b instanceof Object[] right) {
      return same(Arrays.asList(left), Arrays.asList(right));
    } else if (a instanceof Map<?, ?> left && b instanceof Map<?, ?> right) {
      return left.keySet().equals(right.keySet()) && same(left.values(), right.values());
    } else if (a instanceof Iterable<?> left && b instanceof Iterable<?> right) {
      Iterator<?> others = right.iterator();
      for (Object element : left) {
        if (!others.hasNext() || !same(element, others.next())) {
          return false;
        }
      }
      return !others.hasNext();
    }
    return false;
  }

  /** Returns an adapter's copy of a node, unless the copy has lost the node's subclass. */
  public static <T> T keepingClass(Object node, T copy, Class<?> adapted) {
    if (node.getClass() != adapted && copy.getClass() == adapted) {
      throw cannotBuild(
          "a %s would come back from a rebuild as a plain %s; give it an @Adapts of its own, before that of %s"
              .formatted(node.getClass().getName(), adapted.getName(), adapted.getSimpleName()));
    }
    return copy;
  }

  /** Returns the exception for a node that nothing can make. */
  public static RuntimeException cannotBuild(String message) {
    return new IllegalStateException(message);
  }
}
