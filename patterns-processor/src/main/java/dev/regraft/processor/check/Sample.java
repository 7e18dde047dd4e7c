package dev.regraft.processor.check;

import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.Op;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A value that rules are tried on while they are compiled. */
sealed interface Sample {

  default List<Sample> inside() {
    return List.of();
  }

  default Stream<Object> constants() {
    return this instanceof Constant constant
        ? Stream.of(constant.key)
        : inside().stream().flatMap(Sample::constants);
  }

  /** A node, with a value for each field of its class. */
  record Node(Op op, List<Sample> inside) implements Sample {
    Sample field(String name) {
      List<Field> fields = op.owner().fields();
      for (int i = 0; i < fields.size(); i++) {
        if (fields.get(i).name().equals(name)) {
          return inside.get(i);
        }
      }
      throw new Undecided();
    }
  }

  /** A list or an {@code Optional}. */
  record Items(List<Sample> inside) implements Sample {}

  /** An attribute, by the key of its literal. */
  record Constant(Object key) implements Sample {
    /** A null. An empty {@code Optional} is an empty {@link Items}. */
    static final Sample ABSENT = new Constant(List.of());
  }

  /** A value that is nothing special: unequal to all others, and missed by every test it can be. */
  final class Ordinary implements Sample {
    private final Map<String, Sample> fields = new HashMap<>();
    private ValueSet possible;

    Ordinary(ValueSet possible) {
      this.possible = possible;
    }

    /** Returns a field of it, which is as ordinary. */
    Sample field(String name, ValueSet range) {
      return fields.computeIfAbsent(name, key -> new Ordinary(range));
    }

    /** Settles that it is none of these values, unless it has to be one. */
    void avoid(ValueSet values) {
      possible = possible.intersection(values.complement());
      if (possible.isEmpty()) {
        throw new Undecided();
      }
    }
  }

  /** Returns whether {@code other} is this with something in place of its ordinary values. */
  default boolean generalizes(Sample other, Map<Sample, Sample> chosen) {
    if (this instanceof Ordinary) {
      return chosen.computeIfAbsent(this, key -> other).equals(other);
    }
    boolean alike =
        this instanceof Node node
            ? other instanceof Node that && node.op.equals(that.op)
            : this instanceof Items ? other instanceof Items : equals(other);
    if (!alike || inside().size() != other.inside().size()) {
      return false;
    }
    for (int i = 0; i < inside().size(); i++) {
      if (!inside().get(i).generalizes(other.inside().get(i), chosen)) {
        return false;
      }
    }
    return true;
  }
}
