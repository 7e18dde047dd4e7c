package dev.regraft.examples.compiler.passes;

import dev.regraft.examples.compiler.ir.Expr;
import dev.regraft.examples.compiler.ir.Expr.Var;
import dev.regraft.examples.compiler.ir.ExprIr;
import dev.regraft.examples.compiler.ir.Function;
import dev.regraft.examples.compiler.ir.Program;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/**
 * What holds at one place in a function. It is the context of the scoped passes, and is immutable:
 * a scope rule gives its child a larger one, which shares this one's maps.
 *
 * @param values the constant or variable that a variable or a piece of arithmetic is equal to
 * @param cells the cells whose content is known, the latest first
 * @param conditional whether the place is in a branch
 */
public record Facts(
    Map<String, Function> smallFunctions,
    PMap<Expr, Expr> values,
    PMap<Var, Definition> definitions,
    List<Cell> cells,
    boolean conditional) {
  private static final int MAX_INLINED_SIZE = 100;

  /** Each store looks at all the known cells, so their number is limited. */
  private static final int MAX_CELLS = 32;

  /** The arithmetic or the allocation that a variable stands for, and what held there. */
  record Definition(Expr value, Facts facts) {}

  record Cell(Place place, Expr content) {}

  /** Returns what holds at the start of each function. */
  public static Facts of(Program program) {
    Map<String, Function> small =
        program.functions().stream()
            .filter(function -> ExprIr.INSTANCE.size(function.body()) <= MAX_INLINED_SIZE)
            .collect(Collectors.toMap(Function::name, function -> function));
    return new Facts(small, HashTreePMap.empty(), HashTreePMap.empty(), List.of(), false);
  }

  @Nullable Function smallFunction(String name) {
    return smallFunctions.get(name);
  }

  @Nullable Expr valueOf(Expr expr) {
    return values.get(expr);
  }

  @Nullable Definition definition(Var variable) {
    return definitions.get(variable);
  }

  @Nullable Expr contentOf(Place place) {
    return cells.stream()
        .filter(cell -> cell.place().isSameAs(place))
        .map(Cell::content)
        .findFirst()
        .orElse(null);
  }

  Facts equate(Expr expr, Expr atom) {
    return new Facts(smallFunctions, values.plus(expr, atom), definitions, cells, conditional);
  }

  Facts define(Var variable, Expr value) {
    PMap<Var, Definition> more = definitions.plus(variable, new Definition(value, this));
    return new Facts(smallFunctions, values, more, cells, conditional);
  }

  Facts remember(Place place, Expr atom) {
    Stream<Cell> all = Stream.concat(Stream.of(new Cell(place, atom)), cells.stream());
    return keeping(all.limit(MAX_CELLS).toList());
  }

  Facts keeping(List<Cell> known) {
    return new Facts(smallFunctions, values, definitions, known, conditional);
  }

  Facts inBranch() {
    return new Facts(smallFunctions, values, definitions, cells, true);
  }
}
