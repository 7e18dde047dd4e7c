package dev.regraft.processor.resolve;

import dev.regraft.processor.java.Code;
import dev.regraft.processor.rule.Result;
import javax.lang.model.type.TypeMirror;

/**
 * An expression that is being resolved.
 *
 * @param nullable whether it is declared to be null at times
 */
record Term(Result result, boolean nullable) {
  static Term of(Result result) {
    return new Term(result, false);
  }

  /** Returns opaque Java. Anything looser than a call must have parentheses. */
  static Term of(Code code, TypeMirror type) {
    return of(new Result.Java(code, type));
  }

  TypeMirror type() {
    return result.type();
  }

  /** Returns what it is, under any casts. */
  Result form() {
    return result.uncast();
  }

  /** Returns it as an operand of opaque Java. */
  Code code() {
    return result.asOperand();
  }

  /** Returns whether it is a name or a constant, which code can repeat at no cost. */
  boolean isAtom() {
    return isName() || form() instanceof Result.Constant;
  }

  boolean isName() {
    return form() instanceof Result.Bound || form() instanceof Result.Local;
  }

  Term orNull(boolean mayBeNull) {
    return new Term(result, mayBeNull);
  }
}
