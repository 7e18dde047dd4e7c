package dev.regraft.benchmarks;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.benchmarks.Term.Binary;
import dev.regraft.benchmarks.Term.Const;
import dev.regraft.benchmarks.Term.Neg;
import dev.regraft.benchmarks.Term.Op;
import dev.regraft.benchmarks.Term.Var;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** The twelve rules over an IR that is rebuilt through factories. */
@RuleSet(ir = Term.class)
@Patterns(Twelve.BLOCK + "Neg(Const(a)) ~> Const(-a)")
final class WithFactories {
  /** It knows what the factories do, so it calls one only for a node that no rule matches. */
  static final class ByHand {
    private final IdentityHashMap<Term, Term> memo = new IdentityHashMap<>();

    Term visit(Term node) {
      if (node instanceof Const || node instanceof Var) {
        return node;
      }
      Term result = memo.get(node);
      if (result != null) {
        return result;
      }
      if (node instanceof Binary n) {
        Term left = visit(n.left);
        Term right = visit(n.right);
        result =
            switch (n.op) {
              case ADD -> add(n, left, right);
              case SUB -> sub(n, left, right);
              case MUL -> mul(n, left, right);
              case DIV -> is(right, 1) ? left : rebuild(n, Op.DIV, left, right);
            };
      } else {
        result = neg((Neg) node, visit(((Neg) node).operand));
      }
      memo.put(node, result);
      return result;
    }

    private static Term add(@Nullable Binary old, Term left, Term right) {
      if (is(right, 0)) {
        return left;
      } else if (left instanceof Const a) {
        if (right instanceof Const b) {
          return new Const(a.value() + b.value());
        }
        return a.value() == 0 ? right : Binary.of(Op.ADD, left, right);
      } else if (same(left, right)) {
        return Binary.of(Op.MUL, left, new Const(2));
      } else if (right instanceof Neg negated) {
        return sub(null, left, negated.operand);
      }
      return rebuild(old, Op.ADD, left, right);
    }

    private static Term sub(@Nullable Binary old, Term left, Term right) {
      if (is(right, 0)) {
        return left;
      } else if (same(left, right)) {
        return new Const(0);
      } else if (right instanceof Neg negated) {
        return add(null, left, negated.operand);
      }
      return rebuild(old, Op.SUB, left, right);
    }

    private static Term mul(Binary old, Term left, Term right) {
      if (is(right, 1)) {
        return left;
      } else if (is(left, 1)) {
        return right;
      } else if (left instanceof Const a && right instanceof Const b) {
        return new Const(a.value() * b.value());
      }
      return rebuild(old, Op.MUL, left, right);
    }

    private static Term neg(Neg old, Term operand) {
      if (operand instanceof Neg inner) {
        return inner.operand;
      } else if (operand instanceof Const c) {
        return new Const(-c.value());
      }
      return old.operand == operand ? old : Neg.of(operand);
    }

    private static Term rebuild(@Nullable Binary old, Op op, Term left, Term right) {
      return old != null && old.left == left && old.right == right
          ? old
          : Binary.of(op, left, right);
    }

    private static boolean is(Term node, long value) {
      return node instanceof Const c && c.value() == value;
    }

    private static boolean same(Term a, Term b) {
      if (a == b || a.getClass() != b.getClass()) {
        return a == b;
      } else if (a instanceof Binary x && b instanceof Binary y) {
        return x.op == y.op && same(x.left, y.left) && same(x.right, y.right);
      } else if (a instanceof Neg x && b instanceof Neg y) {
        return same(x.operand, y.operand);
      }
      return a.equals(b);
    }
  }
}
