package dev.regraft.engine.internal.egraph;

import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.IrAccess;
import dev.regraft.engine.spi.Operation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What extraction has to find: the cheapest term of each class, and the cheapest of a given type
 * wherever a field cannot hold all the terms of its class. A class is the goal of the same number.
 */
final class Goals {
  /** A class up to this size is searched each time, which is quicker than looking it up. */
  private static final int SMALL_CLASS = 8;

  private record Narrow(int eClass, Class<?> type) {}

  /** The goal of each child, in the order of {@link Snapshot#children}. */
  final int[] ofChildren;

  private final EGraph<?> graph;
  private final Snapshot snapshot;
  private final List<Narrow> narrow = new ArrayList<>();
  private final Map<Narrow, Integer> numbers = new HashMap<>();
  private final Map<Integer, List<Integer>> narrowByClass = new HashMap<>();

  /** {@code hasNarrowFields} tells the operations with a field that some nodes do not fit. */
  Goals(EGraph<?> graph, Snapshot snapshot, BitSet hasNarrowFields) {
    this.graph = graph;
    this.snapshot = snapshot;
    ofChildren = hasNarrowFields.isEmpty() ? snapshot.children : snapshot.children.clone();
    for (int position = 0; !hasNarrowFields.isEmpty() && position < snapshot.size(); position++) {
      if (hasNarrowFields.get(snapshot.ops[position])) {
        List<Class<?>> types = graph.symbols.layout(snapshot.symbols[position]).childTypes();
        for (int i = 0; i < types.size(); i++) {
          ofChildren[snapshot.firstChild[position] + i] =
              goalFor(snapshot.child(position, i), types.get(i));
        }
      }
    }
  }

  /** Returns the operations for the constructor. */
  static BitSet withNarrowFields(IrAccess<?> ir) {
    List<Operation> operations = ir.operations();
    BitSet ops = new BitSet();
    Map<Class<?>, Boolean> holdsAll = new HashMap<>();
    for (int op = 0; op < operations.size(); op++) {
      for (Field field : operations.get(op).fields()) {
        if (field.holdsChildren()
            && !holdsAll.computeIfAbsent(
                field.type(),
                type -> operations.stream().allMatch(each -> type.isAssignableFrom(each.type())))) {
          ops.set(op);
        }
      }
    }
    return ops;
  }

  private int goalFor(int eClass, Class<?> type) {
    int size = snapshot.classStart[eClass + 1] - snapshot.classStart[eClass];
    if (size <= SMALL_CLASS && allFit(eClass, type)) {
      return eClass;
    }
    return numbers.computeIfAbsent(
        new Narrow(eClass, type), key -> allFit(eClass, type) ? eClass : add(key));
  }

  private int add(Narrow goal) {
    narrowByClass.computeIfAbsent(goal.eClass, eClass -> new ArrayList<>()).add(size());
    narrow.add(goal);
    return size() - 1;
  }

  private boolean allFit(int eClass, Class<?> type) {
    for (int at = snapshot.classStart[eClass]; at < snapshot.classStart[eClass + 1]; at++) {
      if (!type.isInstance(graph.term(snapshot.nodes[at]))) {
        return false;
      }
    }
    return true;
  }

  int size() {
    return snapshot.classIds.length + narrow.size();
  }

  int ofChild(int position, int index) {
    return ofChildren[snapshot.firstChild[position] + index];
  }

  int classOf(int goal) {
    int classes = snapshot.classIds.length;
    return goal < classes ? goal : narrow.get(goal - classes).eClass;
  }

  /** Returns the goals of a class besides itself. */
  List<Integer> narrowOf(int eClass) {
    return narrow.isEmpty() ? List.of() : narrowByClass.getOrDefault(eClass, List.of());
  }

  /** Returns whether a term of the goal's class has the goal's type. */
  boolean accepts(int goal, Object term) {
    int classes = snapshot.classIds.length;
    return goal < classes || narrow.get(goal - classes).type.isInstance(term);
  }
}
