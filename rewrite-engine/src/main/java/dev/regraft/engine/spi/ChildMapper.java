package dev.regraft.engine.spi;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives the replacement of each child while a node is rebuilt. */
public abstract class ChildMapper<N> {
  protected ChildMapper() {}

  /** Returns the replacement of {@code child}, or {@code child} itself. */
  public abstract N map(N child);

  /**
   * Notes that a constructor has just rebuilt the node. Of a node that is rebuilt without this
   * call, the engine assumes nothing.
   *
   * @param asGiven whether the new node has the old one's operation, and just the mapped children
   */
  public void rebuilt(boolean asGiven) {}

  /** Maps a child that may be absent. */
  public final @Nullable N mapNullable(@Nullable N child) {
    return child == null ? null : map(child);
  }

  /** Maps an optional child, and returns the same object if it is unchanged. */
  public final <S extends N> Optional<S> mapOptional(Optional<S> child, Class<?> sort) {
    if (child.isEmpty()) {
      return child;
    }
    N mapped = map(child.get());
    return mapped == child.get() ? child : Optional.of(narrow(mapped, sort));
  }

  /** Maps a list of children, and returns the same list if none changed. */
  public final <S extends N> List<S> mapList(List<S> children, Class<?> sort) {
    return mapList(children, sort, "a list");
  }

  /** Like {@link #mapList(List, Class)}, with the name of the field for a message. */
  public final <S extends N> List<S> mapList(List<S> children, Class<?> sort, String field) {
    List<S> changed = null;
    int index = 0;
    for (S child : children) {
      N mapped = map(NodeParts.element(child, field));
      if (mapped != child) {
        if (changed == null) {
          changed = new ArrayList<>(children);
        }
        changed.set(index, narrow(mapped, sort));
      }
      index++;
    }
    if (changed == null) {
      return children;
    }
    // The owner of a list that could grow may count on that.
    return children.getClass() == ArrayList.class ? changed : List.copyOf(changed);
  }

  // Erasure would let a node of the wrong sort into the list unnoticed.
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  private static <S> S narrow(Object node, Class<?> sort) {
    return (S) sort.cast(node);
  }
}
