package dev.regraft.processor.tree;

import dev.regraft.processor.java.Code;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;

/**
 * A value, with its type and the steps that make it safe to read.
 *
 * @param indexes its position in each list on the way to it, which the mark of a scope rule tests
 */
record Place(Value value, TypeMirror type, List<Step> gates, List<Code> indexes) {
  Place(Value value, TypeMirror type, List<Step> gates) {
    this(value, type, gates, List.of());
  }

  /** Returns another value that the same steps guard. */
  Place with(Value other, TypeMirror otherType) {
    return new Place(other, otherType, gates, indexes);
  }

  Place after(Step gate) {
    return new Place(value, type, List.of(gate), indexes);
  }

  Place atIndex(Code index) {
    return new Place(
        value, type, gates, Stream.concat(indexes.stream(), Stream.of(index)).toList());
  }

  Step.Test test(Step.Test.Kind kind, Object key, Code condition) {
    return new Step.Test(kind, value, Set.of(key), condition, gates);
  }

  Step.Test test(Code condition) {
    return test(Step.Test.Kind.OTHER, condition, condition);
  }
}
