package dev.regraft.engine.internal.function;

import dev.regraft.engine.internal.graph.NodeTable;
import dev.regraft.engine.spi.FunctionTable;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The answers of one function. Each question that has been asked has an entry. */
final class Memo<N> {
  /** The value of an entry whose evaluation has failed, and may be begun again. */
  static final Object UNKNOWN = new Object();

  final FunctionTable<N> table;

  /** A key is a node or a {@link Question}. An entry has no value while it is being evaluated. */
  private final NodeTable<Object, Object> entries = new NodeTable<>();

  /** Makes equal questions one object. It is null if the function has no further parameters. */
  private final @Nullable Map<Question, Question> questions;

  Memo(FunctionTable<N> table) {
    this.table = table;
    questions = table.parameters().isEmpty() ? null : new HashMap<>();
  }

  /** Returns a new entry for a question, or the complement of the one that it has. */
  int enter(N node, @Nullable Object[] arguments) {
    return entries.enter(
        questions == null
            ? node
            : questions.computeIfAbsent(
                new Question(node, arguments, table.parameters()), Function.identity()));
  }

  @Nullable Object value(int entry) {
    return entries.value(entry);
  }

  void setValue(int entry, Object value) {
    entries.setValue(entry, value);
  }

  void reopen(int entry) {
    entries.clearValue(entry);
  }

  @SuppressWarnings("unchecked")
  N node(int entry) {
    Object key = entries.key(entry);
    return (N) (questions == null ? key : ((Question) key).node);
  }

  @Nullable Object[] arguments(int entry) {
    return questions == null
        ? FunctionTable.NO_ARGUMENTS
        : ((Question) entries.key(entry)).arguments;
  }

  boolean haveSameArguments(int entry, int other) {
    return questions == null
        || ((Question) entries.key(entry)).hasArgumentsOf((Question) entries.key(other));
  }
}
