package dev.regraft.engine.spi;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a chain pattern left over: a list that is only flattened if somebody reads it. */
public interface Terms<N> extends List<N> {
  /** Returns the terms as one chain, which shares untouched subtrees, or null if there is none. */
  @Nullable N tree();
}
