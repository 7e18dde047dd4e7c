package dev.regraft.processor.tree;

import dev.regraft.processor.java.Code;
import java.util.List;
import java.util.Set;
import javax.lang.model.type.TypeMirror;

/** A value, with its type and the steps that make it safe to read. */
record Place(Value value, TypeMirror type, List<Step> gates) {
  /** Returns another value that the same steps guard. */
  Place with(Value other, TypeMirror otherType) {
    return new Place(other, otherType, gates);
  }

  Place after(Step gate) {
    return new Place(value, type, List.of(gate));
  }

  Step.Test test(Step.Test.Kind kind, Object key, Code condition) {
    return new Step.Test(kind, value, Set.of(key), condition, gates);
  }

  Step.Test test(Code condition) {
    return test(Step.Test.Kind.OTHER, condition, condition);
  }
}
