package dev.regraft.examples.compiler.machine;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.regraft.engine.RewriteListener;
import dev.regraft.examples.compiler.ir.Expr;
import dev.regraft.examples.compiler.ir.Function;
import dev.regraft.examples.compiler.ir.Program;
import java.util.LinkedHashMap;
import java.util.Map;

/** A program's machine code. */
public final class Code {
  private final Map<String, Routine> routines = new LinkedHashMap<>();

  private Code() {}

  /** Selects and emits instructions. No operand in the program may have an effect. */
  public static Code generate(Program program, RewriteListener<Expr> listener) {
    Select select = new SelectImpl(listener);
    Code code = new Code();
    for (Function function : program.functions()) {
      code.routines.put(function.name(), Emitter.emit(function, select.value(function.body())));
    }
    return code;
  }

  Routine routine(String name) {
    return requireNonNull(routines.get(name), name);
  }

  /** Returns the listing. */
  @Override
  public String toString() {
    return routines.values().stream().map(new ListingImpl()::routine).collect(joining("\n"));
  }
}
