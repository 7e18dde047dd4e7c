package fuzz;

import dev.regraft.annotations.*;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Two sorts, one of them generic, and classes that are not records. */
@Ir
public sealed interface Rel {
  sealed interface Plan extends Rel {}
  record Scan(String table, List<String> columns) implements Plan {}
  record Filter(Plan input, Value<Boolean> predicate) implements Plan {}
  record Project(Plan input, List<Value<?>> values) implements Plan {}
  record Join(Plan left, Plan right, Optional<Value<Boolean>> on) implements Plan {}
  record Union(List<Plan> inputs) implements Plan {}

  final class Limit implements Plan {
    public final Plan input;
    private final int count;

    private Limit(Plan input, int count) {
      this.input = input;
      this.count = count;
    }

    public static Plan of(Plan input, int count) { return new Limit(input, count); }
    public int getCount() { return count; }
  }

  final class Empty implements Plan {
    public static final Empty INSTANCE = new Empty();

    private Empty() {}
  }

  sealed interface Value<T> extends Rel {}
  record Lit<T>(T value) implements Value<T> {}
  record Ranked<T extends Comparable<T>>(T value, List<T> among) implements Value<T> {}
  record Column<T>(String name, Class<T> type) implements Value<T> {}
  record And(Value<Boolean> left, Value<Boolean> right) implements Value<Boolean> {}
  record Equal<T>(Value<T> left, Value<T> right) implements Value<Boolean> {}
  record If<T>(Value<Boolean> test, Value<T> then, @Nullable Value<T> otherwise) implements Value<T> {}
  record Exists(Plan query) implements Value<Boolean> {}

  record Pair<A, B>(A first, B second) {}

  @Extractor static boolean truth(Value<Boolean> value) { return true; }
  @Extractor static <T> Optional<T> literal(Lit<T> lit) { return Optional.of(lit.value()); }
  @Extractor static Pair<Plan, List<String>> source(Plan plan) { return new Pair<>(plan, List.of()); }

  static <T> Value<T> simplify(Value<T> value) { return value; }
  static Value<Boolean> all(List<Value<Boolean>> values) { return values.get(0); }
  static boolean reads(Value<?> value, Plan plan) { return true; }
}
