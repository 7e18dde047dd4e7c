package dev.regraft.examples.query.machine;

/** What an instruction does. Each one pops its operands and pushes one result. */
enum Opcode {
  LOAD(0),
  CONST(0),
  /** Hands a whole subtree to the tree-walker. */
  FALLBACK(0),

  NOT(1),
  IS_NULL(1),
  AND(2),
  OR(2),

  LT(2),
  EQ(2),
  LE(2),
  GT(2),
  NE(2),
  GE(2),
  BETWEEN(3),

  ADD(2),
  SUB(2),
  MUL(2),
  DIV(2),
  MOD(2),

  ABS(1),
  LENGTH(1),
  UPPER(1),
  CONCAT(2),
  COALESCE(2),

  TO_INT(1),
  TO_FLOAT(1),
  TO_TEXT(1),

  YEAR(1),
  MONTH(1),
  DAY(1);

  final int pops;

  Opcode(int pops) {
    this.pops = pops;
  }
}
