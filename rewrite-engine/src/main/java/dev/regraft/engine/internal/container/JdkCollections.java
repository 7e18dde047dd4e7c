package dev.regraft.engine.internal.container;

import dev.regraft.engine.spi.Container;
import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Makes a container of a declared type that is as like a model as the JDK allows: sorted in the
 * same order, and modifiable if the model is of one of the usual modifiable classes.
 */
public final class JdkCollections {
  private JdkCollections() {}

  /** Takes over {@code items}. */
  @SuppressWarnings("JdkObsolete") // A LinkedList is made only in place of another.
  public static Object collection(
      Class<?> declared, @Nullable Object model, List<@Nullable Object> items) {
    if (declared.isArray()) {
      return items.toArray((Object[]) Array.newInstance(declared.getComponentType(), items.size()));
    }
    Class<?> kind = kind(declared, model);
    if (SortedSet.class.isAssignableFrom(kind)) {
      TreeSet<Object> sorted = new TreeSet<>(Container.orderOf(model));
      sorted.addAll(items);
      return TreeSet.class.isAssignableFrom(kind)
          ? sorted
          : Collections.unmodifiableNavigableSet(sorted);
    } else if (Set.class.isAssignableFrom(kind)) {
      Set<@Nullable Object> set = new LinkedHashSet<>(items);
      return HashSet.class.isAssignableFrom(kind) ? set : Collections.unmodifiableSet(set);
    } else if (LinkedList.class.isAssignableFrom(kind)) {
      return new LinkedList<>(items);
    } else if (kind == PriorityQueue.class) {
      PriorityQueue<Object> heap = new PriorityQueue<>(Container.orderOf(model));
      heap.addAll(items);
      return heap;
    } else if (Queue.class.isAssignableFrom(kind)) {
      return new ArrayDeque<>(items);
    }
    return ArrayList.class.isAssignableFrom(kind) ? items : Collections.unmodifiableList(items);
  }

  public static Object map(Class<?> declared, Object model, List<Map.Entry<?, ?>> entries) {
    Class<?> kind = kind(declared, model);
    if (SortedMap.class.isAssignableFrom(kind)) {
      TreeMap<Object, Object> sorted = filled(new TreeMap<>(Container.orderOf(model)), entries);
      return TreeMap.class.isAssignableFrom(kind)
          ? sorted
          : Collections.unmodifiableNavigableMap(sorted);
    } else if (kind == IdentityHashMap.class) {
      return filled(new IdentityHashMap<>(), entries);
    }
    Map<Object, Object> map = filled(new LinkedHashMap<>(), entries);
    return HashMap.class.isAssignableFrom(kind) ? map : Collections.unmodifiableMap(map);
  }

  private static Class<?> kind(Class<?> declared, @Nullable Object model) {
    return model != null && declared.isInstance(model) ? model.getClass() : declared;
  }

  private static <M extends Map<Object, Object>> M filled(M map, List<Map.Entry<?, ?>> entries) {
    entries.forEach(entry -> map.put(entry.getKey(), entry.getValue()));
    return map;
  }
}
