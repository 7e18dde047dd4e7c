package dev.regraft.engine.spi;

import dev.regraft.engine.internal.graph.Attributes;
import dev.regraft.engine.internal.graph.Hashes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** Small operations on values, which keep generated code short. */
public final class Values {
  private Values() {}

  /** Returns the result of a {@code ~>} rule, which must not decline. */
  public static <N> N promised(@Nullable N result) {
    if (result == null) {
      throw new NullPointerException("a ~> rule gave null; write => for a rule that may decline");
    }
    return result;
  }

  /** Returns the content, or null. */
  public static @Nullable Integer orNull(OptionalInt option) {
    return option.isPresent() ? option.getAsInt() : null;
  }

  /** Returns the content, or null. */
  public static @Nullable Long orNull(OptionalLong option) {
    return option.isPresent() ? option.getAsLong() : null;
  }

  /** Returns the content, or null. */
  public static @Nullable Double orNull(OptionalDouble option) {
    return option.isPresent() ? option.getAsDouble() : null;
  }

  /** Returns whether {@code value} is a boxed integer of any width with this value. */
  public static boolean isInteger(@Nullable Object value, long expected) {
    return (value instanceof Long
            || value instanceof Integer
            || value instanceof Short
            || value instanceof Byte)
        && ((Number) value).longValue() == expected;
  }

  /** Returns whether {@code value} is a boxed float of either width with this value. */
  public static boolean isFloat(@Nullable Object value, double expected) {
    if (value instanceof Float narrow) {
      // A literal is rounded to a float, but never to zero or to an infinity.
      return (narrow == 0 || narrow.isInfinite())
          ? Double.compare(narrow, expected) == 0
          : Float.compare(narrow, (float) expected) == 0;
    }
    return value instanceof Double wide && Double.compare(wide, expected) == 0;
  }

  /** Compares two attributes by {@code equals}, and any arrays in them by their content. */
  public static boolean equal(@Nullable Object a, @Nullable Object b) {
    return Attributes.equal(a, b);
  }

  /** Compares two boxes as {@code ==} compares their contents, or gives false if one is null. */
  public static boolean equalUnboxed(@Nullable Object a, @Nullable Object b) {
    if (a == null || b == null || a instanceof Boolean) {
      return a != null && a.equals(b);
    }
    Number left = a instanceof Character c ? Integer.valueOf(c) : (Number) a;
    Number right = b instanceof Character c ? Integer.valueOf(c) : (Number) b;
    if (a instanceof Double || b instanceof Double) {
      return left.doubleValue() == right.doubleValue();
    }
    return (a instanceof Float || b instanceof Float)
        ? left.floatValue() == right.floatValue()
        : left.longValue() == right.longValue();
  }

  /** Returns {@code value} as something to switch on; the least integer if it does not fit. */
  public static int narrow(long value) {
    return value == (int) value ? (int) value : Integer.MIN_VALUE;
  }

  /** Returns a hash that agrees with {@link java.util.Objects#deepEquals}. */
  public static int deepHash(@Nullable Object value) {
    return Hashes.deep(value);
  }

  /** Returns a hash of an integer of any width. */
  public static int hash(long value) {
    return Hashes.of(value);
  }

  /** Returns a hash that agrees with {@link Double#compare}. */
  public static int hash(double value) {
    return Hashes.of(value);
  }

  /** Returns a hash that agrees with {@link #equal}, and for a box with that of its content. */
  public static int hash(@Nullable Object value) {
    return Hashes.of(value);
  }

  /** Returns a hash that agrees with {@link Match#equalLists}. */
  public static <N> int hash(Match<N> match, @Nullable List<? extends N> nodes) {
    return nodes == null ? 0 : Hashes.of(nodes, match::hash);
  }

  /** Returns whether two lists hold the same objects in the same order. */
  public static boolean same(List<?> a, List<?> b) {
    if (a == b || a.size() != b.size()) {
      return a == b;
    }
    Iterator<?> others = b.iterator();
    for (Object element : a) {
      if (element != others.next()) {
        return false;
      }
    }
    return true;
  }

  /** Returns the elements of several lists as one. */
  @SafeVarargs
  public static <T> List<T> concat(List<? extends T>... parts) {
    List<T> all = new ArrayList<>();
    for (List<? extends T> part : parts) {
      all.addAll(part);
    }
    return List.copyOf(all);
  }

  /** One step of a comprehension. It returns whether it has added to the list. */
  @FunctionalInterface
  public interface Step<T, R, X extends Throwable> {
    boolean apply(T element, List<R> list) throws X;
  }

  /** Returns the list that the steps for all elements fill. */
  public static <T, R, X extends Throwable> List<R> collect(
      Iterable<? extends T> elements, Step<T, R, X> step) throws X {
    List<R> list = new ArrayList<>();
    for (T element : elements) {
      step.apply(element, list);
    }
    return List.copyOf(list);
  }

  /** An expression that may read a value several times. */
  @FunctionalInterface
  public interface Body<T extends @Nullable Object, X extends Throwable> {
    @Nullable Object apply(T value) throws X;
  }

  /** Returns what the body gives for a value. */
  public static <T extends @Nullable Object, X extends Throwable> @Nullable Object let(
      T value, Body<T, X> body) throws X {
    return body.apply(value);
  }

  /** Returns a list less the elements at these indexes. */
  public static <T> List<T> without(List<? extends T> list, int... indexes) {
    List<T> rest = new ArrayList<>(list);
    int[] sorted = indexes.clone();
    Arrays.sort(sorted);
    for (int i = sorted.length - 1; i >= 0; i--) {
      rest.remove(sorted[i]);
    }
    return Collections.unmodifiableList(rest);
  }

  /** Joins terms from left to right, and gives null if there is none. */
  public static <N> @Nullable N chainOf(BinaryOperator<N> join, List<? extends N> terms) {
    N chain = null;
    for (N term : terms) {
      chain = chain == null ? term : join.apply(chain, term);
    }
    return chain;
  }

  /** Joins two chains, of which either may be empty. */
  public static <N> @Nullable N link(BinaryOperator<N> join, @Nullable N left, @Nullable N right) {
    if (left == null) {
      return right;
    }
    return right == null ? left : join.apply(left, right);
  }
}
