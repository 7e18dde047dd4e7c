package dev.regraft.benchmarks;

import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;
import dev.regraft.benchmarks.Expr.Add;
import dev.regraft.benchmarks.Expr.Const;
import dev.regraft.benchmarks.Expr.Div;
import dev.regraft.benchmarks.Expr.Mul;
import dev.regraft.benchmarks.Expr.Neg;
import dev.regraft.benchmarks.Expr.Sub;
import dev.regraft.benchmarks.Expr.Var;
import java.util.IdentityHashMap;

/** Instruction selection, with immediates and a multiply-add. */
@PatternFunctions(ir = Expr.class)
interface Selection {
  @SuppressWarnings("regraft:missing-case") // Its graphs have no lists.
  @Patterns(
      """
      Const(c) ~> Imm(c),
      Var(id) ~> Arg(id),
      Neg(x) ~> Negate(reg(x)),
      Add[x, Const(c)] ~> AddImm(reg(x), c),
      Add[Mul(a, b), c] ~> MulAdd(reg(a), reg(b), reg(c)),
      Add(a, b) ~> Plus(reg(a), reg(b)),
      Sub(x, Const(c)) ~> AddImm(reg(x), -c),
      Sub(a, b) ~> Minus(reg(a), reg(b)),
      Mul(a, b) ~> Times(reg(a), reg(b)),
      Div(a, b) ~> Over(reg(a), reg(b)),
      """)
  Insn reg(Expr e);

  /** The same, as a visitor with a memo. */
  final class ByHand {
    private final IdentityHashMap<Expr, Insn> memo = new IdentityHashMap<>();

    Insn reg(Expr e) {
      Insn insn = memo.get(e);
      if (insn == null) {
        insn = select(e);
        memo.put(e, insn);
      }
      return insn;
    }

    private Insn select(Expr e) {
      if (e instanceof Const c) {
        return new Insn.Imm(c.value());
      } else if (e instanceof Var v) {
        return new Insn.Arg(v.id());
      } else if (e instanceof Neg neg) {
        return new Insn.Negate(reg(neg.operand()));
      } else if (e instanceof Add add) {
        return sum(add.left(), add.right());
      } else if (e instanceof Sub sub) {
        return sub.right() instanceof Const c
            ? new Insn.AddImm(reg(sub.left()), -c.value())
            : new Insn.Binary(Insn.Alu.MINUS, reg(sub.left()), reg(sub.right()));
      } else if (e instanceof Mul mul) {
        return new Insn.Binary(Insn.Alu.TIMES, reg(mul.left()), reg(mul.right()));
      }
      Div div = (Div) e;
      return new Insn.Binary(Insn.Alu.OVER, reg(div.left()), reg(div.right()));
    }

    private Insn sum(Expr left, Expr right) {
      if (right instanceof Const c) {
        return new Insn.AddImm(reg(left), c.value());
      } else if (left instanceof Const c) {
        return new Insn.AddImm(reg(right), c.value());
      } else if (left instanceof Mul mul) {
        return new Insn.MulAdd(reg(mul.left()), reg(mul.right()), reg(right));
      } else if (right instanceof Mul mul) {
        return new Insn.MulAdd(reg(mul.left()), reg(mul.right()), reg(left));
      }
      return new Insn.Binary(Insn.Alu.PLUS, reg(left), reg(right));
    }
  }
}
