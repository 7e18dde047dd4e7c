package dev.regraft.engine.spi;

import dev.regraft.engine.FunctionSet;
import dev.regraft.engine.RewriteListener;
import org.jspecify.annotations.Nullable;

/** Makes the instances of one generated class of pattern functions. */
public interface FunctionFactory<N, F extends FunctionSet<N>> {
  /** Returns an instance that counts uses in the graph below {@code root}. */
  F create(N root, @Nullable RewriteListener<N> listener);
}
