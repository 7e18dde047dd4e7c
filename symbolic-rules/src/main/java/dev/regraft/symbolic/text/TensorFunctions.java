package dev.regraft.symbolic.text;

import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.Expand;
import dev.regraft.symbolic.Flip;
import dev.regraft.symbolic.Pad;
import dev.regraft.symbolic.Permute;
import dev.regraft.symbolic.ReduceAxis;
import dev.regraft.symbolic.ReduceOp;
import dev.regraft.symbolic.Reshape;
import dev.regraft.symbolic.Shrink;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.syntax.Call;
import dev.regraft.symbolic.syntax.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The calls that make, move and reduce tensors, in both directions. */
final class TensorFunctions {
  /** A bracketed argument: numbers, or lists of numbers. The empty list is both. */
  record Brackets(List<Integer> numbers, List<List<Integer>> lists) {}

  private static final List<String> WITH_NUMBERS =
      List.of("full", "reshape", "permute", "expand", "flip", "sum", "prod", "amax");

  private TensorFunctions() {}

  /** Whether the function takes one operand and then a list. */
  static boolean takesList(String name) {
    return WITH_NUMBERS.contains(name) || name.equals("pad") || name.equals("shrink");
  }

  /** Reads the list that the function {@code name} takes. */
  static Brackets list(String name, Lexer lexer) {
    return WITH_NUMBERS.contains(name)
        ? new Brackets(numbers(lexer), List.of())
        : new Brackets(List.of(), bracketed(lexer, () -> numbers(lexer)));
  }

  /** Reads {@code [2,3]}. */
  static List<Integer> numbers(Lexer lexer) {
    return bracketed(lexer, () -> number(lexer));
  }

  private static <T> List<T> bracketed(Lexer lexer, Supplier<T> item) {
    lexer.expect(Token.OPEN_LIST);
    List<T> items = new ArrayList<>();
    if (lexer.token() != Token.CLOSE_LIST) {
      do {
        items.add(item.get());
      } while (lexer.accept(Token.COMMA));
    }
    lexer.expect(Token.CLOSE_LIST);
    return items;
  }

  private static int number(Lexer lexer) {
    int at = lexer.offset();
    if (lexer.token() == Token.MINUS) {
      throw new SyntaxException(at, "sizes, axes and offsets cannot be negative");
    }
    String digits = lexer.take(Token.INTEGER);
    try {
      return Integer.parseInt(digits);
    } catch (NumberFormatException tooLarge) {
      throw new SyntaxException(at, Lexer.quote(digits) + " is too large: the limit is 2^31 - 1");
    }
  }

  /** Builds a call for which {@link #takesList} holds. */
  static UOp call(String name, UOp x, Brackets list) {
    return switch (name) {
      case "full" -> full(x, list.numbers());
      case "reshape" -> Reshape.of(x, list.numbers());
      case "permute" -> Permute.of(x, list.numbers());
      case "expand" -> Expand.of(x, list.numbers());
      case "flip" -> Flip.of(x, list.numbers());
      case "pad" -> Pad.of(x, list.lists());
      case "shrink" -> Shrink.of(x, list.lists());
      case "sum" -> ReduceAxis.of(x, ReduceOp.ADD, list.numbers());
      case "prod" -> ReduceAxis.of(x, ReduceOp.MUL, list.numbers());
      default -> ReduceAxis.of(x, ReduceOp.MAX, list.numbers());
    };
  }

  /** A plain literal gives {@code float32}, {@code int32} or {@code bool}. */
  static UOp full(UOp literal, List<Integer> shape) {
    DType dtype = literal.dtype();
    if (!(literal instanceof Const constant) || !dtype.isScalar()) {
      throw new IllegalArgumentException("full takes a literal, not " + literal);
    } else if (!Literals.isPlain(literal)) {
      return Const.of(constant.value(), dtype.tensor(shape));
    }
    DType element = dtype.isFloat() ? DType.FLOAT32 : dtype.isInt() ? DType.INT32 : DType.BOOL;
    return Literals.beside(literal, UOp.variable("", element.tensor(shape)));
  }

  /** A constant tensor as a call of {@code full}. */
  static String print(Const tensor) {
    DType element = tensor.dtype().element();
    if (element.isIndex() || element.equals(DType.FLOAT64)) {
      throw new IllegalArgumentException("a constant " + tensor.dtype() + " has no text form here");
    }
    String literal = Literals.print(tensor);
    boolean plain = List.of(DType.FLOAT32, DType.INT32, DType.BOOL).contains(element);
    return "full("
        + (plain ? literal : element + "(" + literal + ")")
        + Call.of("full", tensor.dtype().shape()).suffix()
        + ")";
  }
}
