package dev.regraft.examples.compiler.machine;

import static java.util.Objects.requireNonNull;

import dev.regraft.examples.compiler.ir.Expr.Var;
import dev.regraft.examples.compiler.ir.Function;
import dev.regraft.examples.compiler.machine.Machine.Bind;
import dev.regraft.examples.compiler.machine.Machine.Branch;
import dev.regraft.examples.compiler.machine.Machine.Jump;
import dev.regraft.examples.compiler.machine.Machine.JumpIfZero;
import dev.regraft.examples.compiler.machine.Machine.Local;
import dev.regraft.examples.compiler.machine.Machine.Mov;
import dev.regraft.examples.compiler.machine.Machine.Reg;
import dev.regraft.examples.compiler.machine.Machine.Return;
import dev.regraft.examples.compiler.machine.Machine.Value;
import dev.regraft.examples.compiler.machine.Routine.Line;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lays a tree of instructions out in a row. Each value gets a new register. */
final class Emitter {
  private final List<Line> lines = new ArrayList<>();
  private final Map<Var, Reg> locals = new HashMap<>();
  private int registers;

  private Emitter() {}

  static Routine emit(Function function, Value tree) {
    Emitter emitter = new Emitter();
    function.parameters().forEach(p -> emitter.locals.put(p, emitter.newRegister()));
    emitter.add(null, new Return(emitter.value(tree)));
    int parameters = function.parameters().size();
    return new Routine(function.name(), parameters, emitter.registers, List.copyOf(emitter.lines));
  }

  private Reg value(Value tree) {
    for (; tree instanceof Bind bind; tree = bind.rest()) {
      locals.put(bind.variable(), value(bind.value()));
    }
    if (tree instanceof Local local) {
      return requireNonNull(locals.get(local.variable()));
    } else if (tree instanceof Branch branch) {
      return branch(branch);
    }
    Machine instruction = withRegisters(tree);
    Reg target = newRegister();
    add(target, instruction);
    return target;
  }

  /** Emits the values below an instruction or an address, and puts their registers there. */
  private Machine withRegisters(Machine node) {
    List<Machine> operands = new ArrayList<>();
    for (Machine child : MachineIr.INSTANCE.children(node)) {
      operands.add(child instanceof Value value ? value(value) : withRegisters(child));
    }
    return MachineIr.INSTANCE.withChildren(node, operands);
  }

  /** A jump is written again when the line that it goes to is known. */
  private Reg branch(Branch branch) {
    Reg test = value(branch.test());
    Reg result = newRegister();
    int fork = add(null, new JumpIfZero(test, 0));
    add(result, new Mov(value(branch.nonZero())));
    int exit = add(null, new Jump(0));
    lines.set(fork, new Line(null, new JumpIfZero(test, lines.size())));
    add(result, new Mov(value(branch.zero())));
    lines.set(exit, new Line(null, new Jump(lines.size())));
    return result;
  }

  private Reg newRegister() {
    return new Reg(registers++);
  }

  /** Returns the number of the new line. */
  private int add(@Nullable Reg target, Machine instruction) {
    lines.add(new Line(target, instruction));
    return lines.size() - 1;
  }
}
