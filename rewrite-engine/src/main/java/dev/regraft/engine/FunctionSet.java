package dev.regraft.engine;

import dev.regraft.engine.internal.function.FunctionRun;
import dev.regraft.engine.internal.function.FunctionRunHandle;
import dev.regraft.engine.internal.function.FunctionTrial;
import dev.regraft.engine.spi.FunctionTable;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The superclass of each class that is generated for {@code @PatternFunctions}. An instance
 * remembers its answers for as long as it lives, and is for one thread.
 */
@SuppressWarnings("exports") // The superclass has no members that users can see.
public abstract class FunctionSet<N> extends FunctionRunHandle<N> {
  /** For generated code. {@code root} is null only if no rule counts uses. */
  protected FunctionSet(
      List<FunctionTable<N>> tables, @Nullable N root, @Nullable RewriteListener<N> listener) {
    super(tables.get(0).ir().schema, tables, root, observer(tables, listener));
  }

  private static <N> @Nullable Consumer<FunctionTrial<N>> observer(
      List<FunctionTable<N>> tables, @Nullable RewriteListener<N> listener) {
    if (listener == null || !listener.hearsAttempts()) {
      return null;
    }
    listener.startedFunctions(tables.stream().flatMap(table -> table.rules().stream()).toList());
    IrType<N> ir = tables.get(0).ir();
    return trial ->
        listener.triedInFunction(
            new Attempt<>(ir, trial.rule(), trial.node(), trial.outcome(), trial.nanos()));
  }

  /** For generated code: the value of the function with this number, or null if it has none. */
  protected final @Nullable Object answer(int function, N node, @Nullable Object[] arguments) {
    return FunctionRun.of(this).answer(function, node, arguments);
  }
}
