package dev.regraft.engine.internal.check.ir;

import dev.regraft.engine.internal.check.ir.ObjectParts.Part;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A place at which two objects of one class hold different things. */
record Difference(Path path, @Nullable Object before, @Nullable Object after) {
  /** Compares two nodes by reflection, and returns the first difference in each field. */
  static List<Difference> between(ObjectParts parts, Object node, Object copy) {
    List<Part> before = parts.ofNode(node);
    List<Part> after = parts.ofNode(copy);
    if (before.size() != after.size()) {
      return List.of(new Difference(Path.EMPTY, node, copy));
    }
    List<Difference> differences = new ArrayList<>();
    for (Difference field : paired(Path.EMPTY, before, after)) {
      IdentityHashMap<Object, Set<Object>> compared = new IdentityHashMap<>();
      isNew(compared, node, copy);
      Difference first = field.firstWithin(parts, compared);
      if (first != null) {
        differences.add(first);
      }
    }
    return differences;
  }

  private @Nullable Difference firstWithin(
      ObjectParts parts, IdentityHashMap<Object, Set<Object>> compared) {
    Deque<Difference> pending = new ArrayDeque<>(List.of(this));
    while (!pending.isEmpty()) {
      Difference next = pending.remove();
      Object a = next.before;
      Object b = next.after;
      if (a == b || (a != null && b != null && !isNew(compared, a, b))) {
        continue;
      }
      List<Difference> inside = a == null || b == null ? null : inside(parts, next.path, a, b);
      if (inside == null) {
        return next;
      }
      pending.addAll(inside);
    }
    return null;
  }

  /** Records a pair, so that objects which refer to each other are compared once. */
  private static boolean isNew(IdentityHashMap<Object, Set<Object>> compared, Object a, Object b) {
    return compared.computeIfAbsent(a, unused -> HiddenNodeSearch.identitySet()).add(b);
  }

  /** Returns the pairs of parts that are left to compare, or null if the two differ themselves. */
  private static @Nullable List<Difference> inside(
      ObjectParts parts, Path path, Object a, Object b) {
    List<Part> first = ObjectParts.elements(a);
    List<Part> second = ObjectParts.elements(b);
    if (first != null && second != null) {
      // One list may stand for another of any class, and a set for one in another order.
      boolean unordered = a instanceof Set<?> || a instanceof Map<?, ?>;
      return first.size() != second.size()
          ? null
          : paired(path, first, unordered ? inOrderOf(first, second) : second);
    } else if (a.getClass() != b.getClass()) {
      return null;
    } else if (ObjectParts.isOfTheJdk(a.getClass())) {
      return Objects.deepEquals(a, b) || isComparedByIdentity(a.getClass()) ? List.of() : null;
    }
    return a instanceof Enum<?> ? null : paired(path, parts.of(a), parts.of(b));
  }

  /** Such an object, a lock or a compiled regular expression, gives no way to tell copies apart. */
  private static boolean isComparedByIdentity(Class<?> type) {
    try {
      return !type.isArray()
          && type != Class.class
          && type.getMethod("equals", Object.class).getDeclaringClass() == Object.class;
    } catch (NoSuchMethodException e) {
      throw new LinkageError(type + " has no equals", e);
    }
  }

  /** Puts {@code others} in the order of {@code model}, if both have the same elements or keys. */
  private static List<Part> inOrderOf(List<Part> model, List<Part> others) {
    IdentityHashMap<@Nullable Object, Part> byKey = new IdentityHashMap<>();
    others.forEach(part -> byKey.put(key(part), part));
    List<Part> ordered = new ArrayList<>();
    for (Part part : model) {
      Part same = byKey.get(key(part));
      if (same == null) {
        return others;
      }
      ordered.add(same);
    }
    return ordered;
  }

  private static @Nullable Object key(Part part) {
    return part.value() instanceof Map.Entry<?, ?> entry ? entry.getKey() : part.value();
  }

  private static List<Difference> paired(Path path, List<Part> before, List<Part> after) {
    List<Difference> pairs = new ArrayList<>();
    for (int i = 0; i < before.size(); i++) {
      Part part = before.get(i);
      pairs.add(new Difference(path.then(part.step()), part.value(), after.get(i).value()));
    }
    return pairs;
  }
}
