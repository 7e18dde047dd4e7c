package dev.regraft.processor.diagnostic;

import java.util.Locale;

/** The stable name of each kind of message. Users search for these, so none is ever renamed. */
public enum Tag {
  BAD_IR,
  HIDDEN_CHILDREN,
  UNCOVERED_STATE,
  CANNOT_REBUILD,
  UNKNOWN_CLASS,
  SHADOWED_ADAPTER,
  NOT_AN_IR,
  UNRESOLVED_TYPE,
  BAD_RULE_SET,
  BAD_INCLUDE,
  BAD_RULE_METHOD,
  BAD_EXTRACTOR,
  BAD_FUNCTION,
  BAD_SCOPE,
  SYNTAX,
  LIMIT,
  UNKNOWN_OPERATION,
  UNKNOWN_GROUP,
  UNKNOWN_FIELD,
  UNKNOWN_METHOD,
  UNKNOWN_EXTRACTOR,
  UNKNOWN_NAME,
  INACCESSIBLE,
  WRONG_ARITY,
  TYPE_MISMATCH,
  WRONG_SORT,
  UNBOUND_PARAMETER,
  PARAMETER_TYPE,
  GUARD_NOT_BOOLEAN,
  MAY_DECLINE,
  NOT_SWAPPABLE,
  NOT_A_CHAIN,
  NOT_BUILDABLE,
  UNEVEN_BINDINGS,
  MISSING_CONTEXT,
  DUPLICATE_NAME,
  RECURSIVE_PATTERN,
  MISSING_CASE,
  DEAD_RULE,
  DUPLICATE_RULE,
  LOOP,
  SIGN_EXTENSION,
  INTERNAL;

  boolean isUnknownName() {
    return name().startsWith("UNKNOWN_");
  }

  /** Returns the name that {@code @SuppressWarnings} takes. */
  public String key() {
    return "regraft:" + name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  @Override
  public String toString() {
    return "[" + key() + "]";
  }
}
