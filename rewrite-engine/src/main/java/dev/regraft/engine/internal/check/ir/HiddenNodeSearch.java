package dev.regraft.engine.internal.check.ir;

import dev.regraft.engine.internal.check.ir.ObjectParts.Part;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Finds the nodes that a node holds, through any objects that are not nodes themselves. */
final class HiddenNodeSearch {
  /** An object, and the way to it from the node. */
  record Found(Object value, Path path) {}

  private record Place(Class<?> type, String step) {}

  private final ObjectParts parts;
  private final Predicate<Object> isNode;

  // Many nodes may point at one large object, such as a catalogue, which is searched only once.
  private final Set<Object> holdNoNode = identitySet();
  private final Map<Place, Set<Object>> reported = new HashMap<>();

  HiddenNodeSearch(ObjectParts parts, Predicate<Object> isNode) {
    this.parts = parts;
    this.isNode = isNode;
  }

  /**
   * Returns the nodes that {@code node} holds besides its {@code children} and itself.
   *
   * @param onHelper hears of the other objects that the search passes through
   */
  List<Found> hiddenIn(Object node, List<?> children, Consumer<Found> onHelper) {
    Set<Object> known = identitySet();
    known.addAll(children);
    known.add(node);
    List<Found> hidden = new ArrayList<>();
    for (Part part : parts.ofNode(node)) {
      Object value = part.value();
      Set<Object> reportedHere =
          reported.computeIfAbsent(
              new Place(node.getClass(), part.step()), unused -> identitySet());
      if (value != null && !reportedHere.contains(value)) {
        List<Found> found = nodesIn(new Found(value, Path.EMPTY.then(part.step())), onHelper);
        found.removeIf(each -> known.contains(each.value));
        if (hidden.addAll(found)) {
          reportedHere.add(value);
        }
      }
    }
    return hidden;
  }

  /** Searches breadth first, so each path is a shortest one. */
  private List<Found> nodesIn(Found start, Consumer<Found> onHelper) {
    List<Found> nodes = new ArrayList<>();
    Set<Object> seen = identitySet();
    Deque<Found> pending = new ArrayDeque<>(List.of(start));
    while (!pending.isEmpty()) {
      Found next = pending.remove();
      if (isNode.test(next.value)) {
        nodes.add(next);
      } else if (!holdNoNode.contains(next.value) && seen.add(next.value)) {
        onHelper.accept(next);
        for (Part part : parts.of(next.value)) {
          if (part.value() != null) {
            pending.add(new Found(part.value(), next.path.then(part.step())));
          }
        }
      }
    }
    if (nodes.isEmpty()) {
      holdNoNode.addAll(seen);
    }
    return nodes;
  }

  static <T> Set<T> identitySet() {
    return Collections.newSetFromMap(new IdentityHashMap<>());
  }
}
