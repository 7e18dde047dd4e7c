package dev.regraft.symbolic.text;

import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.Var;
import java.util.List;

/** One line of the text form, such as {@code i in 0..63; t = i*4; t/4 + t%4}. */
public record Problem(List<Var> declarations, UOp result) {
  /** How deep parentheses, calls, prefix operators and {@code ?:} may nest. */
  public static final int MAX_NESTING = 1000;

  /** Copies the declarations. */
  public Problem {
    declarations = List.copyOf(declarations);
  }

  /** Reads one problem, or throws {@link SyntaxException}. */
  public static Problem parse(String line) {
    return new Parser(line).problem();
  }

  /** Whether the line holds nothing but space and a comment. */
  public static boolean isBlank(String line) {
    return Lexer.skipSpace(line, 0) == line.length();
  }

  /** The problem that declares the variables of {@code result}, in the order of their names. */
  public static Problem of(UOp result) {
    return new Problem(Printer.variables(result), result);
  }

  /** The same declarations with another result. */
  public Problem withResult(UOp result) {
    return new Problem(declarations, result);
  }

  /**
   * The line that {@link #parse} reads back: the declarations, then names for shared parts, then
   * the result.
   *
   * @throws IllegalArgumentException if an operation, a type or a name has no text form
   */
  public String print() {
    return new Printer(this).print();
  }
}
