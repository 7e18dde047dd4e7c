package dev.regraft.examples.compiler.ir;

import static java.util.Objects.requireNonNull;

import dev.regraft.examples.compiler.ir.Expr.Alloc;
import dev.regraft.examples.compiler.ir.Expr.Binary;
import dev.regraft.examples.compiler.ir.Expr.Call;
import dev.regraft.examples.compiler.ir.Expr.Const;
import dev.regraft.examples.compiler.ir.Expr.If;
import dev.regraft.examples.compiler.ir.Expr.Let;
import dev.regraft.examples.compiler.ir.Expr.Load;
import dev.regraft.examples.compiler.ir.Expr.Store;
import dev.regraft.examples.compiler.ir.Expr.Var;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/** Defines what programs mean. Its stacks are on the heap, since recursion is the only loop. */
public final class Interpreter {
  private static final int MAX_STEPS_WAITING = 1_000_000;

  private final Program program;
  private final Memory memory;
  private final Deque<Runnable> steps = new ArrayDeque<>();
  private final Deque<Long> values = new ArrayDeque<>();

  private Interpreter(Program program, Memory memory) {
    this.program = program;
    this.memory = memory;
  }

  /** Returns what {@code main} gives. */
  public static long run(Program program, Memory memory, long... arguments) {
    Interpreter interpreter = new Interpreter(program, memory);
    interpreter.call(Program.MAIN, arguments);
    while (!interpreter.steps.isEmpty()) {
      interpreter.steps.pop().run();
    }
    return interpreter.values.pop();
  }

  private void evaluate(Expr expr, PMap<Var, Long> env) {
    if (expr instanceof Const e) {
      values.push(e.value());
    } else if (expr instanceof Var e) {
      values.push(requireNonNull(env.get(e), e.name()));
    } else if (expr instanceof Alloc e) {
      values.push(memory.allocate(e.size()));
    } else if (expr instanceof Binary e) {
      after(List.of(e.left(), e.right()), env, v -> values.push(e.op().apply(v[0], v[1])));
    } else if (expr instanceof Load e) {
      after(List.of(e.address()), env, v -> values.push(memory.load(v[0])));
    } else if (expr instanceof Store e) {
      after(List.of(e.address(), e.value()), env, v -> values.push(memory.store(v[0], v[1])));
    } else if (expr instanceof Let e) {
      after(List.of(e.value()), env, v -> enter(e.body(), env.plus(e.variable(), v[0])));
    } else if (expr instanceof If e) {
      after(List.of(e.test()), env, v -> enter(v[0] != 0 ? e.then() : e.otherwise(), env));
    } else {
      Call e = (Call) expr;
      after(e.arguments(), env, v -> call(e.function(), v));
    }
  }

  /** Evaluates the operands from left to right, and then hands their values to {@code next}. */
  private void after(List<Expr> operands, PMap<Var, Long> env, Consumer<long[]> next) {
    steps.push(() -> next.accept(pop(operands.size())));
    for (int i = operands.size() - 1; i >= 0; i--) {
      Expr operand = operands.get(i);
      steps.push(() -> evaluate(operand, env));
    }
  }

  private long[] pop(int count) {
    long[] popped = new long[count];
    for (int i = count - 1; i >= 0; i--) {
      popped[i] = values.pop();
    }
    return popped;
  }

  private void call(String name, long[] arguments) {
    if (steps.size() > MAX_STEPS_WAITING) {
      throw new StackLimitException(name);
    }
    Function function = program.function(name);
    PMap<Var, Long> env = HashTreePMap.empty();
    for (int i = 0; i < arguments.length; i++) {
      env = env.plus(function.parameters().get(i), arguments[i]);
    }
    enter(function.body(), env);
  }

  /** A body waits for its value too, so that an endless tail call fills the stack and stops. */
  private void enter(Expr body, PMap<Var, Long> env) {
    after(List.of(body), env, v -> values.push(v[0]));
  }
}
