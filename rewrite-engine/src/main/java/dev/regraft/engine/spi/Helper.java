package dev.regraft.engine.spi;

import org.jspecify.annotations.Nullable;

/**
 * A class whose objects are no nodes, and stand among the children of one, such as the arm of a
 * {@code CASE}. The methods are those of {@link IrAccess}, for objects that {@link #fits} accepts.
 */
public interface Helper {
  /** Returns the name, the class and the fields. */
  Operation description();

  boolean fits(Object node);

  Object mapChildren(Object node, ChildMapper<Object> mapper);

  int childCount(Object node);

  Object child(Object node, int index);

  boolean sameAttributes(Object a, Object b);

  int attributeHash(Object node);

  @Nullable Object[] fields(Object node);
}
