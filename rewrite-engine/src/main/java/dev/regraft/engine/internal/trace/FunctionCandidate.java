package dev.regraft.engine.internal.trace;

import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.internal.function.FunctionRun;
import dev.regraft.engine.internal.match.Trial;
import dev.regraft.engine.internal.pattern.Extractors;
import dev.regraft.engine.internal.pattern.FieldValues;
import dev.regraft.engine.spi.FunctionTable;
import dev.regraft.engine.spi.Shape;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A rule of a function, for a node and the further arguments. */
public record FunctionCandidate<N>(
    FunctionRun<N> run, FunctionTable<N> table, int rule, N node, List<@Nullable Object> arguments)
    implements Candidate<N> {
  @Override
  public RuleInfo info() {
    return table.source(rule).info();
  }

  @Override
  public Shape shape() {
    return table.source(rule).shape();
  }

  @Override
  public Extractors extractors() {
    return table::extract;
  }

  @Override
  public FieldValues<N> values() {
    return new FieldValues<>(table.ir(), table.otherIrs());
  }

  @Override
  public @Nullable String offer(boolean alone, Consumer<Trial<N>> observer) {
    Object value =
        run.offer(
            table,
            alone ? rule : -1,
            node,
            arguments.toArray(),
            trial ->
                observer.accept(
                    new Trial<>(
                        trial.rule(),
                        trial.node(),
                        trial.outcome(),
                        trial.nanos(),
                        /* isOfScopeRule= */ false)));
    return value == null ? null : print(value);
  }

  /** Any other value may hold nodes, whose own {@code toString} need not end. */
  private String print(Object value) {
    if (value == FunctionTable.EMPTY) {
      return "None";
    }
    boolean isScalar =
        value instanceof Number
            || value instanceof Boolean
            || value instanceof Character
            || value instanceof String
            || value instanceof Enum<?>;
    FieldValues<N> values = values();
    return isScalar || values.isOfSomeIr(value) ? values.print(value) : "a value";
  }
}
