package dev.regraft.examples.compiler.ir;

import static java.util.Objects.requireNonNull;

import dev.regraft.examples.compiler.ir.Expr.Call;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Functions that call only each other. A run starts at {@code main}. */
public final class Program {
  public static final String MAIN = "main";

  private final Map<String, Function> functions = new LinkedHashMap<>();

  public Program(List<Function> functions) {
    functions.forEach(function -> this.functions.put(function.name(), function));
  }

  public Collection<Function> functions() {
    return Collections.unmodifiableCollection(functions.values());
  }

  public Function function(String name) {
    return requireNonNull(functions.get(name), name);
  }

  public List<Expr> bodies() {
    return functions().stream().map(Function::body).toList();
  }

  /** Returns the same functions with these bodies, in the order of {@link #bodies}. */
  public Program withBodies(List<Expr> bodies) {
    List<Function> old = List.copyOf(functions());
    return new Program(
        IntStream.range(0, old.size())
            .mapToObj(i -> new Function(old.get(i).name(), old.get(i).parameters(), bodies.get(i)))
            .toList());
  }

  /** Returns the functions that {@code main} can reach. */
  public Program reachable() {
    Set<String> reached = new HashSet<>(Set.of(MAIN));
    Deque<String> pending = new ArrayDeque<>(reached);
    while (!pending.isEmpty()) {
      for (Expr node : ExprIr.INSTANCE.topologicalOrder(function(pending.pop()).body())) {
        if (node instanceof Call call && reached.add(call.function())) {
          pending.push(call.function());
        }
      }
    }
    return new Program(functions().stream().filter(f -> reached.contains(f.name())).toList());
  }

  /** Returns the program as source text. */
  @Override
  public String toString() {
    return String.join("\n", functions().stream().map(Printer::print).toList());
  }
}
