package dev.regraft.symbolic.text;

import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.BitCast;
import dev.regraft.symbolic.Cast;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.Contiguous;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.Detach;
import dev.regraft.symbolic.Evaluator;
import dev.regraft.symbolic.Ternary;
import dev.regraft.symbolic.TernaryOp;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.Unary;
import dev.regraft.symbolic.UnaryOp;
import dev.regraft.symbolic.syntax.Call;
import java.util.List;
import java.util.Locale;

/** The operations that are written as calls, in both directions. */
final class Functions {
  private static final String BIT_CAST = "bitcast_";
  private static final List<BinaryOp> BINARY =
      List.of(BinaryOp.MAX, BinaryOp.MIN, BinaryOp.POW, BinaryOp.THREEFRY);

  private Functions() {}

  /** Builds {@code name(args)}, or throws {@link IllegalArgumentException} with the cause. */
  static UOp call(String name, List<UOp> args) {
    for (BinaryOp op : BINARY) {
      if (name.equals(name(op))) {
        arity(name, args, 2);
        return binary(op, args.get(0), args.get(1));
      }
    }
    for (UnaryOp op : UnaryOp.values()) {
      if (name.equals(name(op))) {
        arity(name, args, 1);
        return args.get(0).apply(op);
      }
    }
    if (name.equals(name(TernaryOp.MUL_ACC))) {
      arity(name, args, 3);
      UOp typed =
          args.stream().filter(arg -> !Literals.isPlain(arg)).findFirst().orElse(args.get(0));
      List<UOp> operands = args.stream().map(arg -> Literals.beside(arg, typed)).toList();
      return operands.get(0).mulAcc(operands.get(1), operands.get(2));
    }
    if (name.equals("contiguous") || name.equals("detach")) {
      arity(name, args, 1);
      return name.equals("detach") ? Detach.of(args.get(0)) : Contiguous.of(args.get(0));
    }
    boolean bitCast = name.startsWith(BIT_CAST);
    DType dtype =
        DType.named(bitCast ? name.substring(BIT_CAST.length()) : name)
            .orElseThrow(
                () -> new IllegalArgumentException("unknown function " + Lexer.quote(name)));
    arity(name, args, 1);
    UOp src = args.get(0);
    if (!bitCast && src instanceof Const literal && Literals.isPlain(src)) {
      return Const.of(Evaluator.cast(literal.value(), src.dtype(), dtype), dtype);
    }
    return bitCast ? src.bitCast(dtype) : src.cast(dtype);
  }

  /** Builds {@code op}, giving a literal the type of the other operand. */
  static UOp binary(BinaryOp op, UOp left, UOp right) {
    UOp first = Literals.beside(left, right);
    UOp second = Literals.beside(right, first);
    return op == BinaryOp.IDIV ? first.div(second) : first.apply(op, second);
  }

  /** Builds {@code condition ? then : otherwise}. */
  static UOp where(UOp condition, UOp then, UOp otherwise) {
    UOp first = Literals.beside(then, otherwise);
    if (condition.dtype().isTensor() && Literals.isPlain(first)) {
      first = TensorFunctions.full(first, condition.dtype().shape());
    }
    return condition.where(first, Literals.beside(otherwise, first));
  }

  /** How {@code node} is written as a call. */
  static Call callOf(UOp node) {
    if (node instanceof Unary unary) {
      return Call.of(name(unary.op()));
    } else if (node instanceof Binary binary) {
      return Call.of(name(binary.op()));
    } else if (node instanceof Ternary ternary) {
      return Call.of(name(ternary.op()));
    } else if (node instanceof Cast || node instanceof BitCast) {
      return Call.of((node instanceof Cast ? "" : BIT_CAST) + node.dtype().element());
    }
    String operation = node.getClass().getSimpleName();
    return Call.ofTensor(node)
        .orElseThrow(() -> new IllegalArgumentException(operation + " has no text form"));
  }

  private static String name(Enum<?> op) {
    return op.name().toLowerCase(Locale.ROOT);
  }

  private static void arity(String name, List<UOp> args, int wanted) {
    if (args.size() != wanted) {
      String noun = wanted == 1 ? " argument" : " arguments";
      throw new IllegalArgumentException(name + " takes " + wanted + noun + ", not " + args.size());
    }
  }
}
