package dev.regraft.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.TypeName;
import dev.regraft.processor.diagnostic.Limits;
import dev.regraft.processor.emit.Method.Returns;
import dev.regraft.processor.emit.ResultEmitter.Role;
import dev.regraft.processor.emit.Statement.Kind;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.rule.Clause;
import dev.regraft.processor.rule.Result;
import dev.regraft.processor.rule.Variant;
import dev.regraft.processor.tree.Decision;
import dev.regraft.processor.tree.Value;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Writes the clauses and the result of a rule as a method, whose parameters have the rule's names.
 * It returns null if the rule does not fire.
 */
final class RuleEmitter {
  /** A method, and the values in the tree that are its arguments. */
  record Use(Method method, List<Value> arguments) {}

  private final Descriptions descriptions;
  private final Variables variables;
  private final Decision.Fire fire;
  private final Variant variant;
  private final boolean rewrites;

  /** For each parameter that is not the engine's, the value in the tree that it gets. */
  private final Map<Value, Value> arguments = new LinkedHashMap<>();

  /** For each value in the tree, what stands for it in the method. */
  private final Map<Value, Value> locals = new HashMap<>();

  /** Whether there are too many names to pass, so that the method reads them by itself. */
  private final boolean isCrowded;

  /** The variable of each local, by its number. */
  private final Map<Integer, Value> ownVariables = new HashMap<>();

  private final Map<String, Value> used = new LinkedHashMap<>();

  private RuleEmitter(Statics statics, Variables variables, Decision.Fire fire) {
    descriptions = new Descriptions(statics.ir, statics.viewpoint);
    this.variables = variables;
    this.fire = fire;
    variant = fire.variant();
    rewrites = statics.rewrites();
    Map<String, Value> values = fire.values();
    ResultEmitter probe = emitter(name -> used.computeIfAbsent(name, values::get));
    variant.expressions().forEach(probe::emit);
    isCrowded = used.size() > Limits.LIVE_VALUES / 2;
  }

  static Use emit(Statics statics, Variables variables, Decision.Fire fire) {
    return new RuleEmitter(statics, variables, fire).emit();
  }

  private Use emit() {
    Map<String, Value> bindings = new HashMap<>();
    for (String name : fire.values().keySet()) {
      if (used.containsKey(name)) {
        // The top of a chain has a name that is no identifier.
        bindings.put(name, local(requireNonNull(used.get(name)), name.replace("*", "top")));
      }
    }
    List<Value> own = List.copyOf(arguments.keySet());
    Block block = Block.ofMethod(Returns.NODE, "", own, value -> value.definition() == null);
    ownVariables.values().forEach(block::declare);
    ResultEmitter results = emitter(name -> requireNonNull(bindings.get(name)));
    addClauses(block, Code.of("$L.tries($L)", variables.match, variables.rule), 0, results);
    List<Value> parameters = variables.parameters(block, own);
    return new Use(
        new Method(List.of(), Returns.NODE, parameters, block.statements, fire),
        parameters.stream().map(each -> arguments.getOrDefault(each, each)).toList());
  }

  private ResultEmitter emitter(Function<String, Value> bindings) {
    return new ResultEmitter(bindings, this::variableOf, descriptions, Role.PLAIN);
  }

  private Value variableOf(Result.Local local) {
    return ownVariables.computeIfAbsent(
        local.number(), key -> Value.local(local.name(), TypeName.get(local.type())));
  }

  /**
   * Adds an {@code if} for a test and the guards right after it, with the rest of the rule inside.
   */
  private void addClauses(Block block, Code test, int first, ResultEmitter results) {
    List<Clause> clauses = variant.clauses();
    int next = first;
    // A value that waits until it is read may rely on every guard before, so only one is joined.
    boolean joins = first == 0 && !clauses.isEmpty() && clauses.get(0).isGuard();
    Code condition = joins ? Code.of("$L && $L", test, guard(clauses.get(next++), results)) : test;
    condition = variables.use(block, condition, variables.rule);
    Block body = block.nested();
    for (; next < clauses.size() && !clauses.get(next).isGuard(); next++) {
      Clause let = clauses.get(next);
      Code value = variables.use(body, results.emit(let.value()).bare(), variables.rule);
      body.add(Statement.declaring(variableOf(requireNonNull(let.local())), value));
    }
    if (next < clauses.size()) {
      addClauses(body, guard(clauses.get(next), results), next + 1, results);
    } else if (rewrites) {
      addResult(body, results);
    } else {
      body.add(
          Kind.RETURN, variables.use(body, results.emit(variant.result()).bare(), variables.rule));
    }
    block.add(Kind.IF, condition, body);
  }

  private Code guard(Clause clause, ResultEmitter results) {
    return Code.of("$L.guard($L)", variables.match, results.emit(clause.value()).bare());
  }

  private void addResult(Block body, ResultEmitter results) {
    Role role = descriptions.describes(variant.result()) ? Role.ROOT : Role.OPAQUE;
    if (role == Role.OPAQUE) {
      for (Code note : descriptions.givenToJava(variant, results::emit)) {
        body.add(Kind.EXPRESSION, variables.use(body, note, variables.rule));
      }
    }
    Code result = unlessEqual(results.as(role));
    body.add(Kind.RETURN, variables.use(body, result, variables.rule));
  }

  /** Returns a new parameter for a value of the tree, or a variable if it is computed late. */
  private Value local(Value value, String name) {
    Value local;
    if (isLate(value)) {
      local =
          value.copy(
              name,
              requireNonNull(value.definition())
                  .replace(part -> part instanceof Value inner ? input(inner) : part));
    } else {
      local = Value.local(name, value.type());
      arguments.put(local, value);
    }
    locals.putIfAbsent(value, local);
    return local;
  }

  private Value input(Value value) {
    Value known = locals.get(value);
    return known != null ? known : local(value, value.hint());
  }

  /**
   * Returns whether a value waits until it is read. A copy of a list takes time, and an extractor
   * that cannot fail may rely on the guard.
   */
  private boolean isLate(Value value) {
    Code definition = value.definition();
    if (definition == null) {
      return false;
    } else if (value.cost() == Value.Cost.EXTRACTED) {
      return value.type().isPrimitive();
    }
    return isCrowded
        || value.cost() == Value.Cost.COPIED
        || definition.holes().anyMatch(hole -> hole instanceof Value inner && isLate(inner));
  }

  /** Returns code that gives null for a result that equals the matched node. */
  private Code unlessEqual(ResultEmitter results) {
    if (isDescendant()) {
      Code descendant = results.as(Role.PLAIN).emit(variant.result()).bare();
      return Code.of("$L.reuse($L)", variables.match, descendant);
    }
    Code result = results.emit(variant.result()).bare();
    if (hasOtherOperation()) {
      return result;
    }
    Object root =
        arguments.entrySet().stream()
            .filter(argument -> argument.getValue().origin() == Value.Origin.ROOT)
            .map(Map.Entry::getKey)
            .findFirst()
            .orElse(variables.root);
    if (results.role() == Role.ROOT && Differences.isProven(variant)) {
      return Code.of("$L.different($L, $L)", variables.match, root, result);
    }
    boolean checked = variant.promised() && !variant.result().isExactBuild();
    return Code.of(
        "$L.ifChanged($L, $L)",
        variables.match,
        root,
        checked ? Code.of("$T.promised($L)", Engine.VALUES, result) : result);
  }

  // In these two cases the result cannot equal the matched node, so the two are not compared.

  private boolean isDescendant() {
    return variant.result().uncast() instanceof Result.Bound variable
        && !requireNonNull(variant.bindings().get(variable.name())).nullable()
        && requireNonNull(fire.values().get(variable.name())).origin() == Value.Origin.BELOW_ROOT;
  }

  private boolean hasOtherOperation() {
    Set<Op> roots = variant.pattern().rootOps();
    return variant.result().uncast() instanceof Result.Build built
        && built.isExact()
        && roots != null
        && !roots.contains(built.op());
  }
}
