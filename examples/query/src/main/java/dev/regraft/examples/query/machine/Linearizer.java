package dev.regraft.examples.query.machine;

import dev.regraft.examples.query.ir.Expr;
import dev.regraft.examples.query.ir.Expr.And;
import dev.regraft.examples.query.ir.Expr.Arithmetic;
import dev.regraft.examples.query.ir.Expr.Between;
import dev.regraft.examples.query.ir.Expr.Call;
import dev.regraft.examples.query.ir.Expr.Cast;
import dev.regraft.examples.query.ir.Expr.ColumnRef;
import dev.regraft.examples.query.ir.Expr.Compare;
import dev.regraft.examples.query.ir.Expr.Extract;
import dev.regraft.examples.query.ir.Expr.IsNull;
import dev.regraft.examples.query.ir.Expr.Literal;
import dev.regraft.examples.query.ir.Expr.Not;
import dev.regraft.examples.query.ir.Expr.Or;
import dev.regraft.examples.query.ir.Node;
import dev.regraft.examples.query.ir.NodeIr;
import dev.regraft.examples.query.ir.Schema;
import dev.regraft.examples.query.ir.Type;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Flattens an expression to postfix order, and resolves what is the same for every batch. */
final class Linearizer {
  private Linearizer() {}

  static List<Instruction> linearize(Expr root, Schema schema) {
    // Each node and then its operands from the right is postfix order, backwards.
    Deque<Instruction> code = new ArrayDeque<>();
    Deque<Node> pending = new ArrayDeque<>(List.of(root));
    while (!pending.isEmpty()) {
      Expr expr = (Expr) pending.pop();
      if (expr instanceof Cast cast && cast.operand().type() == cast.type()) {
        pending.push(cast.operand());
        continue;
      }
      Opcode opcode = opcode(expr);
      List<Node> operands = opcode.pops == 0 ? List.of() : NodeIr.INSTANCE.children(expr);
      Type type = operands.isEmpty() ? expr.type() : ((Expr) operands.get(0)).type();
      int column =
          expr instanceof ColumnRef ref ? schema.indexOf(ref.name()) : Instruction.NO_COLUMN;
      code.push(new Instruction(opcode, type, column, expr));
      operands.forEach(pending::push);
    }
    return List.copyOf(code);
  }

  private static Opcode opcode(Expr expr) {
    if (expr instanceof ColumnRef) {
      return Opcode.LOAD;
    } else if (expr instanceof Literal) {
      return Opcode.CONST;
    } else if (expr instanceof Not) {
      return Opcode.NOT;
    } else if (expr instanceof IsNull) {
      return Opcode.IS_NULL;
    } else if (expr instanceof And) {
      return Opcode.AND;
    } else if (expr instanceof Or) {
      return Opcode.OR;
    } else if (expr instanceof Between) {
      return Opcode.BETWEEN;
    } else if (expr instanceof Compare e) {
      return Opcode.valueOf(e.op().name());
    } else if (expr instanceof Arithmetic e) {
      return Opcode.valueOf(e.op().name());
    } else if (expr instanceof Call e) {
      return Opcode.valueOf(e.function().name());
    } else if (expr instanceof Extract e) {
      return Opcode.valueOf(e.part().name());
    } else if (expr instanceof Cast e) {
      return Opcode.valueOf("TO_" + e.type().name());
    }
    // A case must not evaluate the branch that a row does not take, and opcodes work on all rows.
    return Opcode.FALLBACK;
  }
}
