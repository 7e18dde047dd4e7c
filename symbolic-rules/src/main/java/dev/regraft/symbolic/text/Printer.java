package dev.regraft.symbolic.text;

import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.Ternary;
import dev.regraft.symbolic.TernaryOp;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.Unary;
import dev.regraft.symbolic.UnaryOp;
import dev.regraft.symbolic.Var;
import dev.regraft.symbolic.syntax.Call;
import dev.regraft.symbolic.syntax.Token;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes one problem. Parts that are used twice, or that would nest deeply, get names. */
final class Printer {
  private static final int MAX_NESTING = 48;

  /** A node, standing for all that equal it. */
  private static final class Part {
    final UOp node;
    final List<UOp> sources;
    final List<Part> operands = new ArrayList<>(2);
    int uses;
    int nesting;
    @Nullable String name;

    Part(UOp node) {
      this.node = node;
      this.sources = node.sources();
    }
  }

  private final Problem problem;
  private final Map<String, Var> declared = new HashMap<>();
  private final StringBuilder out = new StringBuilder();
  private int nextName;

  Printer(Problem problem) {
    this.problem = problem;
  }

  static List<Var> variables(UOp root) {
    List<Var> variables = new ArrayList<>();
    for (Part part : parts(root)) {
      if (part.node instanceof Var variable) {
        variables.add(variable);
      }
    }
    variables.sort(Comparator.comparing(Var::name));
    return variables;
  }

  /** The distinct nodes, operands first. */
  private static List<Part> parts(UOp root) {
    Map<UOp, Part> known = new HashMap<>();
    List<Part> order = new ArrayList<>();
    Deque<Part> path = new ArrayDeque<>();
    path.push(new Part(root));
    while (!path.isEmpty()) {
      Part part = path.element();
      if (part.operands.size() == part.sources.size()) {
        order.add(path.pop());
        continue;
      }
      UOp source = part.sources.get(part.operands.size());
      Part operand = known.get(source);
      if (operand == null) {
        operand = new Part(source);
        known.put(source, operand);
        path.push(operand);
      }
      operand.uses++;
      part.operands.add(operand);
    }
    return order;
  }

  String print() {
    for (Var variable : problem.declarations()) {
      declare(variable);
    }
    List<Part> parts = parts(problem.result());
    for (Part part : parts) {
      for (int i = 0; i < part.operands.size(); i++) {
        Part operand = part.operands.get(i);
        int nesting =
            operand.name != null ? 0 : operand.nesting + (i == 0 && continuesChain(part) ? 0 : 1);
        part.nesting = Math.max(part.nesting, nesting);
      }
      if (!part.operands.isEmpty()
          && part.uses > 0
          && (part.uses > 1 || part.nesting > MAX_NESTING)) {
        String name = freshName();
        out.append(name).append(" = ");
        write(part, Token.CONDITIONAL, false);
        out.append("; ");
        part.name = name;
      }
    }
    write(parts.get(parts.size() - 1), Token.CONDITIONAL, false);
    return out.toString();
  }

  private void declare(Var variable) {
    String name = variable.name();
    if (!Lexer.isName(name)
        || Literals.word(name) != null
        || declared.put(name, variable) != null) {
      throw new IllegalArgumentException(
          Lexer.quote(name) + " is not a name, or is declared twice");
    }
    DType dtype = variable.dtype().isTensor() ? variable.dtype() : scalar(variable);
    out.append(name).append(" in ");
    if (dtype.isIndex() && dtype.isScalar()) {
      out.append(variable.vmin()).append("..").append(variable.vmax());
    } else if (variable.vmin() == dtype.min() && variable.vmax() == dtype.max()) {
      out.append(dtype);
    } else {
      out.append(dtype).append(' ').append(variable.vmin()).append("..").append(variable.vmax());
    }
    out.append("; ");
  }

  private static DType scalar(UOp leaf) {
    if (!leaf.dtype().isScalar()) {
      throw new IllegalArgumentException(leaf.dtype() + " has no text form");
    }
    return leaf.dtype();
  }

  private String freshName() {
    String name;
    do {
      name = "t" + nextName++;
    } while (declared.containsKey(name));
    return name;
  }

  private static @Nullable Token infix(Part part) {
    return part.name == null && part.node instanceof Binary b
        ? Token.infix(b.op(), b.dtype().isBool())
        : null;
  }

  /** Whether the left operand is an infix operation that needs no parentheses. */
  private static boolean continuesChain(Part part) {
    Token token = infix(part);
    Token left = token == null ? null : infix(part.operands.get(0));
    return token != null && left != null && left.precedence >= token.precedence;
  }

  /** Writes a part. Where {@code typed}, an operand beside it gives a literal its type. */
  private void write(Part part, int lowest, boolean typed) {
    UOp node = part.node;
    Token token = infix(part);
    if (part.name != null) {
      out.append(part.name);
    } else if (node instanceof Var variable) {
      if (!variable.equals(declared.get(variable.name()))) {
        throw new IllegalArgumentException(
            Lexer.quote(variable.name()) + " is not declared as it is used");
      }
      out.append(variable.name());
    } else if (node instanceof Const tensor && node.dtype().isTensor() && !typed) {
      out.append(TensorFunctions.print(tensor));
    } else if (node instanceof Const constant) {
      boolean bare = typed || Literals.isPlain(constant);
      out.append(
          bare ? Literals.print(constant) : scalar(node) + "(" + Literals.print(constant) + ")");
    } else if (token != null) {
      out.append(token.precedence < lowest ? "(" : "");
      writeChain(part);
      out.append(token.precedence < lowest ? ")" : "");
    } else if (node instanceof Ternary t && t.op() == TernaryOp.WHERE) {
      out.append(lowest > Token.CONDITIONAL ? "(" : "");
      write(part.operands.get(0), Token.CONDITIONAL + 1, false);
      out.append(" ? ");
      write(part.operands.get(1), Token.CONDITIONAL + 1, !(t.third() instanceof Const));
      out.append(" : ");
      write(part.operands.get(2), Token.CONDITIONAL, true);
      out.append(lowest > Token.CONDITIONAL ? ")" : "");
    } else if (node instanceof Unary u && (u.op() == UnaryOp.NEG || u.dtype().isBool())) {
      out.append(u.op() == UnaryOp.NEG ? '-' : '!');
      write(part.operands.get(0), Token.PREFIX, false);
    } else {
      Call call = Functions.callOf(node);
      out.append(call.function()).append('(');
      for (int i = 0; i < part.operands.size(); i++) {
        out.append(i == 0 ? "" : ", ");
        write(part.operands.get(i), Token.CONDITIONAL, i > 0);
      }
      out.append(call.suffix()).append(')');
    }
  }

  private void writeChain(Part top) {
    List<Part> chain = new ArrayList<>(4);
    Part link = top;
    chain.add(link);
    while (continuesChain(link)) {
      link = link.operands.get(0);
      chain.add(link);
    }
    for (int i = chain.size() - 1; i >= 0; i--) {
      List<Part> operands = chain.get(i).operands;
      Token token = Objects.requireNonNull(infix(chain.get(i)));
      if (i == chain.size() - 1) {
        write(operands.get(0), token.precedence, !(operands.get(1).node instanceof Const));
      }
      out.append(token.spaced);
      write(operands.get(1), token.precedence + 1, true);
    }
  }
}
