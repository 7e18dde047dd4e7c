package dev.regraft.examples.compiler.machine;

import dev.regraft.annotations.Extractor;
import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;
import dev.regraft.examples.compiler.ir.Expr;
import dev.regraft.examples.compiler.ir.Expr.Const;
import java.util.OptionalInt;

/**
 * Instruction selection: the first rule that fits covers as much of the tree as it can. Operands
 * write nothing by now, so their order is free. A load is an operand only if it has no other use.
 */
@PatternFunctions(ir = Expr.class)
interface Select {
  @Patterns(
      """
      x @ Var(_) ~> Local(x),
      Let(x, e, body) ~> Bind(x, value(e), value(body)),
      If(@not(test), a, b) ~> Branch(value(test), value(b), value(a)),
      If(test, a, b) ~> Branch(value(test), value(a), value(b)),

      e @ (@imm | Load(_)) ~> Mov(operand(e)),
      Const(c) ~> MovWide(c),
      Add[Mul(a, b), c] ~> MulAdd(value(a), value(b), operand(c)),
      for op in [Add, Mul, And, Or, Xor, Eq] {
        op(load @ Load(_), x @ !(Load(_) | @imm)) ~> Alu(op, value(x), operand(load)),
      },
      Binary(op, a, b) ~> Alu(op, value(a), operand(b)),

      Alloc(size) ~> Alloc(size),
      Store(p, e) ~> Store(address(p), value(e)),
      Call(f, arguments) ~> Call(f, [value(a) for a in arguments]),
      """)
  Machine.Value value(Expr e);

  @Patterns(
      """
      @imm(c) ~> Imm(c),
      Load(p) ~> address(p),
      x ~> value(x),
      """)
  Machine.Operand operand(Expr e);

  @Patterns(
      """
      Add(p, @imm(c)) ~> Mem { offset: c, ..indexed(p) },
      p ~> indexed(p),
      """)
  Machine.Mem address(Expr e);

  @Patterns(
      """
      Add[p, Shl(i, Const(k @ (1 | 2 | 3)))] ~> Mem(value(p), Some(value(i)), 1 << k, 0),
      Add(p, i) ~> Mem(value(p), Some(value(i)), 1, 0),
      p ~> Mem(value(p), None, 1, 0),
      """)
  Machine.Mem indexed(Expr e);

  @Extractor
  static OptionalInt imm(Const c) {
    return c.value() == (int) c.value() ? OptionalInt.of((int) c.value()) : OptionalInt.empty();
  }
}
