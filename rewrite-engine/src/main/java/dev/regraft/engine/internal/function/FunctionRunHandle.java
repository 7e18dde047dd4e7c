package dev.regraft.engine.internal.function;

import dev.regraft.engine.internal.graph.Schema;
import dev.regraft.engine.spi.FunctionTable;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The superclass of {@code FunctionSet}. Through it {@link FunctionRun#of} gives the engine's other
 * packages the state of an instance, with no method that users could call.
 */
public abstract class FunctionRunHandle<N> {
  final FunctionRun<N> functionRun;

  @SuppressWarnings("this-escape") // The run only stores it, for rules that call each other.
  protected FunctionRunHandle(
      Schema<N> schema,
      List<FunctionTable<N>> tables,
      @Nullable N root,
      @Nullable Consumer<FunctionTrial<N>> observer) {
    functionRun = new FunctionRun<>(new FunctionContext<>(schema, this, root), tables, observer);
  }
}
