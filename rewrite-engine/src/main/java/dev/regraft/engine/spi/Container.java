package dev.regraft.engine.spi;

import dev.regraft.engine.internal.container.Collector;
import dev.regraft.engine.internal.container.Containers;
import dev.regraft.engine.internal.container.JdkCollections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * How a field holds its children. It is built from the inside out: {@code Optional<Set<Expr>>} is
 * {@code nodes(field, Expr.class).inCollection(Set.class).inOptional()}.
 *
 * <p>The <em>view</em> of a value is what rules see: each collection and array is a list, and each
 * element that may be null is an option.
 */
public interface Container {
  /** Holds one node of a sort. */
  static Container nodes(String field, Class<?> sort) {
    return new Containers.Node(field, sort);
  }

  /** Holds one object of a helper class, once {@link #or} has named the classes. */
  static Container helpers(String field) {
    return new Containers.Unknown(field);
  }

  /** Also holds one object of this class. */
  default Container or(Helper helper) {
    return new Containers.Variant(helper, this);
  }

  /** Allows the field to be null. */
  default Container orNull() {
    return new Containers.OrNull(this, false);
  }

  /** Allows an element to be null. */
  default Container orNullElement() {
    return new Containers.OrNull(this, true);
  }

  default Container inOptional() {
    return new Containers.InOptional(this);
  }

  /** Holds any number of these in an array, or in a collection type of the JDK. */
  default Container inCollection(Class<?> type) {
    return inCollection((model, items) -> JdkCollections.collection(type, model, items));
  }

  /** {@code maker} gets a collection to take after, if there is one, and the new elements. */
  default Container inCollection(
      BiFunction<@Nullable Object, List<@Nullable Object>, Object> maker) {
    return new Containers.InCollection(this, maker);
  }

  /** Holds these as the values of a map type of the JDK. */
  default Container inMap(Class<?> type) {
    return inMap((model, entries) -> JdkCollections.map(type, model, entries));
  }

  /** {@code maker} gets a map to take after and the new entries. */
  default Container inMap(BiFunction<Object, List<Map.Entry<?, ?>>, Object> maker) {
    return new Containers.InMap(this, maker);
  }

  /** Returns the order of a sorted container, and for anything else the natural one. */
  @SuppressWarnings("unchecked")
  static Comparator<Object> orderOf(@Nullable Object model) {
    Comparator<?> order = null;
    if (model instanceof SortedSet<?> set) {
      order = set.comparator();
    } else if (model instanceof SortedMap<?, ?> map) {
      order = map.comparator();
    } else if (model instanceof PriorityQueue<?> heap) {
      order = heap.comparator();
    }
    return (Comparator<Object>) (order == null ? Comparator.naturalOrder() : order);
  }

  /** Returns the class and the name of the field, for messages. */
  String field();

  /** Returns how many nodes the value holds. */
  int count(@Nullable Object value);

  /** Returns one of the nodes. It may take time linear in the value. */
  Object child(@Nullable Object value, int index);

  /** Maps the nodes from left to right, and returns {@code value} itself if none changed. */
  @Nullable Object map(@Nullable Object value, ChildMapper<?> mapper);

  /** Compares everything but the nodes. */
  boolean sameShape(@Nullable Object a, @Nullable Object b);

  /** Returns a hash that agrees with {@link #sameShape}. */
  int shapeHash(@Nullable Object value);

  default @Nullable Object view(@Nullable Object value) {
    return value;
  }

  default @Nullable Object fromView(@Nullable Object view) {
    return view;
  }

  /** Compares two values, and the nodes in them by structure. */
  default <N> boolean equal(Match<N> match, @Nullable Object a, @Nullable Object b) {
    return sameShape(a, b)
        && match.equalLists(Collector.nodesIn(this, a), Collector.nodesIn(this, b));
  }

  /** Returns a hash that agrees with {@link #equal}. */
  default <N> int hash(Match<N> match, @Nullable Object value) {
    return 31 * shapeHash(value) + Values.hash(match, Collector.<N>nodesIn(this, value));
  }
}
