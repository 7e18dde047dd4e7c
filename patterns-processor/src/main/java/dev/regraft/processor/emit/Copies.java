package dev.regraft.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.TypeName;
import dev.regraft.processor.emit.Statement.Declaration;
import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.tree.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges methods that differ only in operators into one, which takes those as parameters. */
final class Copies {
  /** The method to call in place of a copy, and the arguments that go before the copy's own. */
  record Shared(Method method, List<Op> operators) {
    Code call(Function<Op, Code> operator, List<?> arguments) {
      return method.call(
          Stream.<Object>concat(operators.stream().map(operator), arguments.stream()).toList());
    }
  }

  /** A method, and the operators that it mentions, in the order of the text. */
  private record Copy(Method method, List<Op> operators) {}

  private final Map<Code, Op> byConstant = new HashMap<>();
  private final Map<Object, Method> interned = new HashMap<>();

  Copies(IrModel ir) {
    for (Op op : ir.ops()) {
      if (op.constant() != null) {
        byConstant.put(op.operatorValue(), op);
      }
    }
  }

  /** Returns what replaces each method. {@code naming} gives the names for a group of copies. */
  Map<Method, Shared> merge(List<Method> methods, Function<List<Method>, List<String>> naming) {
    Map<Object, List<Copy>> groups = new LinkedHashMap<>();
    for (Method method : methods) {
      Copy copy = new Copy(method, new ArrayList<>());
      groups.computeIfAbsent(skeleton(copy), key -> new ArrayList<>()).add(copy);
    }
    Map<Method, Shared> shared = new HashMap<>();
    for (List<Copy> group : groups.values()) {
      merge(group, naming.apply(group.stream().map(Copy::method).toList()), shared);
    }
    return shared;
  }

  /** Like {@link #merge}, for one method at a time, where it is known which operators vary. */
  Shared intern(Method method, Map<String, Op> varying) {
    Map<Op, Value> parameters = new LinkedHashMap<>();
    varying.forEach((name, op) -> parameters.putIfAbsent(op, Value.local(name, typeOf(op))));
    List<Statement> body =
        Statement.replace(
            method.body,
            part ->
                parameters.containsKey(operator(part))
                    ? requireNonNull(parameters.get(operator(part)))
                    : part);
    parameters.values().removeIf(parameter -> Statement.uses(parameter, body) == 0);
    Copy copy =
        new Copy(
            method.with(method.names, parameters.values(), neutral(body, parameters.keySet())),
            new ArrayList<>());
    Method shared =
        interned.computeIfAbsent(List.of(skeleton(copy), copy.operators), key -> copy.method);
    return new Shared(shared, List.copyOf(parameters.keySet()));
  }

  private void merge(List<Copy> group, List<String> names, Map<Method, Shared> shared) {
    Method model = group.get(0).method;
    // A column holds the operator that each copy has in one place.
    Map<List<Op>, Value> varying = new LinkedHashMap<>();
    List<Object> places = new ArrayList<>();
    for (Op op : group.get(0).operators) {
      List<Op> column = group.stream().map(copy -> copy.operators.get(places.size())).toList();
      if (column.stream().allMatch(op::equals)) {
        places.add(op.operatorValue());
      } else {
        String hint = nameOf(column, group, varying.isEmpty() ? "op" : "otherOp");
        places.add(varying.computeIfAbsent(column, key -> Value.local(hint, typeOf(op))));
      }
    }
    Iterator<Object> next = places.iterator();
    List<Statement> body =
        Statement.replace(model.body, part -> operator(part) == null ? part : next.next());
    List<Op> replaced = varying.keySet().stream().map(column -> column.get(0)).toList();
    Method merged = model.with(names, varying.values(), neutral(body, replaced));
    for (int i = 0; i < group.size(); i++) {
      int row = i;
      List<Op> operators = varying.keySet().stream().map(column -> column.get(row)).toList();
      shared.put(group.get(i).method, new Shared(merged, operators));
    }
  }

  /** Renames the variables that are named after an operator that is now a parameter. */
  private static List<Statement> neutral(List<Statement> body, Collection<Op> replaced) {
    return Statement.replace(
        body,
        part ->
            part instanceof Declaration old
                    && replaced.stream().anyMatch(op -> op.name().equals(old.hint()))
                ? new Declaration(old.value(), old.value().hint(), old.isPattern())
                : part);
  }

  /** Returns the variable of the for-block that a column follows, if there is one. */
  private static String nameOf(List<Op> column, List<Copy> group, String otherwise) {
    List<Map<String, Op>> loops =
        group.stream()
            .flatMap(copy -> Stream.ofNullable(copy.method.fire))
            .map(fire -> fire.variant().loopOps())
            .toList();
    return loops.stream()
        .limit(1)
        .flatMap(first -> first.keySet().stream())
        .filter(name -> loops.stream().map(loop -> loop.get(name)).toList().equals(column))
        .findFirst()
        .orElse(otherwise);
  }

  /** Returns a method less its operators, which it notes, and with numbers for its variables. */
  private Object skeleton(Copy copy) {
    Map<Value, Object> numbers = new HashMap<>();
    Function<Value, Object> numbered =
        value -> numbers.computeIfAbsent(value, key -> List.of(numbers.size(), key.type()));
    List<Object> parameters = copy.method.parameters.stream().map(numbered).toList();
    List<Statement> body =
        Statement.replace(
            copy.method.body,
            part -> {
              Op op = operator(part);
              if (op != null) {
                copy.operators.add(op);
                return List.of(typeOf(op));
              } else if (part instanceof Declaration declaration) {
                return numbered.apply(declaration.value());
              }
              return part instanceof Value value ? numbered.apply(value) : part;
            });
    return List.of(copy.method.fire == null ? -1 : copy.method.fire.rule(), parameters, body);
  }

  private @Nullable Op operator(Object part) {
    return part instanceof Code code && code.isStaticField() ? byConstant.get(code) : null;
  }

  private static TypeName typeOf(Op op) {
    return TypeName.get(requireNonNull(op.owner().operator()).type());
  }
}
