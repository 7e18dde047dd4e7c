package dev.regraft.symbolic;

/** The element types that an operator takes. */
enum Operands {
  NUMBERS("numbers"),
  INTEGERS("integers"),
  FLOATS("floats"),
  BITS("integers or booleans"),
  ANY("numbers or booleans"),
  UINT64("uint64");

  private final String description;

  Operands(String description) {
    this.description = description;
  }

  void check(Enum<?> op, DType dtype) {
    boolean accepted =
        switch (this) {
          case NUMBERS -> dtype.isInt() || dtype.isFloat();
          case INTEGERS -> dtype.isInt();
          case FLOATS -> dtype.isFloat();
          case BITS -> dtype.isInt() || dtype.isBool();
          case ANY -> dtype.isArithmetic();
          case UINT64 -> dtype.isUnsigned() && dtype.bits() == 64;
        };
    if (!accepted) {
      throw new UOpTypeException(Checks.name(op) + " takes " + description + ", not " + dtype);
    }
  }
}
