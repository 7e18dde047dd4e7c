package dev.regraft.integration.saturation;

import dev.regraft.annotations.Children;
import dev.regraft.annotations.Identity;
import dev.regraft.annotations.Implicit;
import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Metadata;
import dev.regraft.annotations.Operator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An IR with every kind of field, and with sorts. */
@Ir
sealed interface Code {
  enum Width {
    INT,
    LONG
  }

  enum Opcode {
    PLUS,
    TIMES
  }

  sealed interface Value extends Code {}

  record Lit(long value, @Implicit Width type, @Metadata int line) implements Value {}

  record Arg(String name, @Metadata int line) implements Value {}

  record Binary(
      @Operator Opcode op, Value left, Value right, @Implicit Width type, @Metadata int line)
      implements Value {}

  record Cast(Value input, Width to) implements Value {}

  /** Its amount is narrower than its sort. */
  record Shift(Value input, Lit amount) implements Value {}

  /** Its constructor checks its children, and normalises the order. */
  record Range(Value low, Value high) implements Value {
    public Range {
      if (low instanceof Cast) {
        throw new IllegalArgumentException("a range cannot begin with a cast");
      } else if (high instanceof Cast) {
        throw new AssertionError("a range cannot end with a cast");
      } else if (high instanceof Lit && !(low instanceof Lit)) {
        Value swapped = low;
        low = high;
        high = swapped;
      }
    }
  }

  /** Its constructor changes an attribute, but only over some children. */
  record Mask(Value input, int bits) implements Value {
    public Mask {
      bits = input instanceof Lit ? Math.min(bits, 8) : bits;
    }
  }

  record Table(@Children Map<String, Set<Value>> rows, @Children List<Value[]> more, Lit size)
      implements Value {}

  /** The descriptor does not tell how narrow the values of a map are. */
  record Pool(Value user, @Children Map<String, Lit> entries) implements Value {}

  @Identity
  record Alloc(Value size) implements Value {}

  record Same(Value left, Value right) implements Value {}

  record Load(Value address, Optional<Value> gate, @Nullable Value otherwise) implements Value {}

  @SuppressWarnings("ArrayRecordComponent")
  record Case(@Children Arm[] arms, @Children Map<String, Value> named, @Children Set<Value> tags)
      implements Value {}

  record Arm(Value test, Value result) {}

  sealed interface Statement extends Code {}

  record Return(Value value) implements Statement {}

  record Block(List<Statement> body) implements Statement {}
}
