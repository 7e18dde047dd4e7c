package dev.regraft.processor.resolve;

import dev.regraft.processor.ir.Field;
import javax.lang.model.type.TypeMirror;

/** The type that a place in a pattern has, or that an expression is expected to have. */
record Slot(TypeMirror type, boolean nullable) {
  static Slot of(TypeMirror type) {
    return new Slot(type, false);
  }

  static Slot of(Field field) {
    return new Slot(field.type(), field.isNullable());
  }
}
