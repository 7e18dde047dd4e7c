package dev.regraft.engine.internal.graph;

import dev.regraft.engine.internal.container.Collector;
import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.IrAccess;
import dev.regraft.engine.spi.Operation;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The descriptor of an IR, with the facts that the engine works out from it once. */
public final class Schema<N> {
  /** How many characters of a node a message shows. */
  public static final int PRINT_LIMIT = 240;

  private final IrAccess<N> access;
  private final Sorts sorts;
  private final boolean[] isLeaf;
  private final boolean[] hasListOfChildren;
  private final boolean hasSeveralSorts;
  private final boolean hasFinalClasses;
  private final boolean hasOneClassPerOperation;

  public Schema(IrAccess<N> access) {
    this.access = access;
    List<Operation> operations = access.operations();
    sorts = new Sorts(operations, access.sorts());
    hasSeveralSorts = sorts.areSeveral();
    isLeaf = new boolean[operations.size()];
    hasListOfChildren = new boolean[operations.size()];
    boolean allFinal = true;
    Set<Class<?>> classes = new HashSet<>();
    for (int op = 0; op < isLeaf.length; op++) {
      isLeaf[op] = operations.get(op).isLeaf();
      for (Field field : operations.get(op).fields()) {
        hasListOfChildren[op] |=
            field.holdsChildren()
                && (field.arity() == Field.Arity.LIST || field.arity() == Field.Arity.NESTED);
      }
      Class<?> type = operations.get(op).type();
      classes.add(type);
      allFinal &= type.isEnum() || Modifier.isFinal(type.getModifiers());
    }
    hasFinalClasses = allFinal;
    hasOneClassPerOperation = allFinal && classes.size() == operations.size();
  }

  public IrAccess<N> access() {
    return access;
  }

  public Sorts sorts() {
    return sorts;
  }

  public boolean hasSeveralSorts() {
    return hasSeveralSorts;
  }

  public int operationCount() {
    return isLeaf.length;
  }

  public boolean isLeaf(int op) {
    return isLeaf[op];
  }

  public boolean hasListOfChildren(int op) {
    return hasListOfChildren[op];
  }

  /** Returns whether nodes of two classes are always unequal, which need not hold for adapters. */
  public boolean hasFinalClasses() {
    return hasFinalClasses;
  }

  /** Returns whether nodes of one class always have one operation. */
  public boolean hasOneClassPerOperation() {
    return hasOneClassPerOperation;
  }

  /** Returns a new list of the children, from left to right. */
  public List<N> children(N node) {
    int op = access.op(node);
    if (access.mayCopyChildren()) {
      return Collector.childrenOf(access, op, node);
    }
    int count = access.childCount(op, node);
    List<N> children = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      children.add(access.child(op, node, i));
    }
    return children;
  }

  /** Prints a node for a message, with its implicit attributes. */
  public String print(N node) {
    return Printer.printInFull(access, node, PRINT_LIMIT);
  }
}
