package dev.regraft.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.TypeName;
import dev.regraft.processor.emit.Statement.Declaration;
import dev.regraft.processor.emit.Statement.Kind;
import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.NodeClass;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.tree.Decision;
import dev.regraft.processor.tree.Paths;
import dev.regraft.processor.tree.Step;
import dev.regraft.processor.tree.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes a branch as a switch where there are many cases, and otherwise as a chain of ifs. */
record BranchEmitter(DecisionEmitter emitter, Statics statics, Paths paths) {
  private static final int CHAINED_OPERATIONS = 5;
  private static final int CHAINED_VALUES = 3;

  void emit(Block block, Decision.Branch branch, boolean last) {
    Step.Test first = branch.first();
    Variables variables = emitter.variables;
    if (first.kind == Step.Test.Kind.OPERATION && prefersSwitch(branch)) {
      if (first.subject == paths.root()) {
        Code selector = variables.use(block, Code.of("OP_LABELS[$L]", variables.op), branch.rule());
        block.add(new Statement(Kind.SWITCH, selector, rootCases(block, branch, last)));
      } else {
        asSwitch(
            block, branch, statics.labelOf(first.subject), key -> statics.label((Op) key), last);
      }
    } else if (isIntegerSwitch(branch)) {
      Code selector =
          first.subject.type().equals(TypeName.LONG)
              ? Code.of("$T.narrow($L)", Engine.VALUES, first.subject)
              : Code.of("$L", first.subject);
      asSwitch(block, branch, selector, Object::toString, last);
    } else {
      asIfChain(block, branch, last);
    }
  }

  private boolean prefersSwitch(Decision.Branch branch) {
    List<Op> ops = branch.cases().stream().flatMap(each -> ops(each.test()).stream()).toList();
    return ops.size() > (branch.first().subject == paths.root() ? 1 : CHAINED_OPERATIONS)
        || (ops.size() > 1 && !ops.stream().allMatch(op -> op.owner().isRecognizedByClass()));
  }

  private static boolean isIntegerSwitch(Decision.Branch branch) {
    return branch.first().kind == Step.Test.Kind.VALUE
        && branch.cases().size() > CHAINED_VALUES
        && Set.of(TypeName.LONG, TypeName.INT).contains(branch.first().subject.type())
        && branch.cases().stream()
            .mapToLong(each -> ((Number) each.test().keys.iterator().next()).longValue())
            .allMatch(key -> key > Integer.MIN_VALUE && key <= Integer.MAX_VALUE);
  }

  private void asSwitch(
      Block block,
      Decision.Branch branch,
      Code selector,
      Function<Object, String> label,
      boolean last) {
    Code head = emitter.variables.use(block, selector, branch.rule());
    Block cases = block.nested();
    for (Decision.Case each : branch.cases()) {
      Block body = block.nested();
      emitter.emitCase(body, each.body(), branch.rule(), last);
      cases.add(Kind.CASE, Code.join(", ", each.test().keys.stream().map(label).toList()), body);
    }
    block.add(Kind.SWITCH, head, cases);
  }

  /** Gives each case a method, which it shares with those that differ only in operators. */
  private List<Statement> rootCases(Block block, Decision.Branch branch, boolean last) {
    Map<Method, Decision.Case> cases = new LinkedHashMap<>();
    branch.cases().forEach(each -> cases.put(rootMethod(block, each, branch.rule()), each));
    Map<Method, Copies.Shared> shared =
        emitter.copies.merge(
            List.copyOf(cases.keySet()),
            group -> rootNames(group.stream().map(cases::get).toList()));
    Map<List<Statement>, List<String>> labels = new LinkedHashMap<>();
    cases.forEach(
        (method, each) -> {
          List<Op> ops = ops(each.test());
          Block body = block.nested();
          List<Object> arguments = emitter.arguments(body, method, List.of(), branch.rule());
          // Cases that read their operator from the node make the same call, and so join.
          Function<Op, Code> operator =
              op -> ops.equals(List.of(op)) ? rootOperator(body, op) : op.operatorValue();
          Code call = requireNonNull(shared.get(method)).call(operator, arguments);
          DecisionEmitter.passOn(body, call, last);
          List<String> joined = labels.computeIfAbsent(body.statements, key -> new ArrayList<>());
          ops.forEach(op -> joined.add(statics.label(op)));
        });
    return labels.entrySet().stream()
        .map(each -> new Statement(Kind.CASE, Code.join(", ", each.getValue()), each.getKey()))
        .toList();
  }

  private Code rootOperator(Block block, Op op) {
    NodeClass owner = op.owner();
    if (!owner.isRecognizedByClass()) {
      return op.operatorValue();
    }
    Code node = Code.of("$L", emitter.variables.use(block, paths.root(), 0));
    boolean isExact = paths.cast(paths.root(), owner.type()) == paths.root();
    return requireNonNull(owner.operator()).read(isExact ? node : node.cast(owner.type()));
  }

  /** Returns the method for a case of the root, which starts by taking the node apart. */
  private Method rootMethod(Block caller, Decision.Case each, int rule) {
    List<Op> ops = ops(each.test());
    NodeClass owner = ops.get(0).owner();
    boolean isPlain =
        owner.isRecognizedByClass() && ops.stream().allMatch(op -> op.owner() == owner);
    List<String> names = rootNames(List.of(each));
    return emitter.outline(
        names,
        caller.returns,
        names.get(0),
        caller,
        List.of(),
        block -> {
          for (Field child : isPlain ? owner.children() : List.<Field>of()) {
            if (child.arity() == Field.Arity.ONE) {
              Value node = paths.cast(paths.root(), owner.type());
              emitter.variables.use(block, paths.field(node, child), rule);
            }
          }
          emitter.emit(block, ((Decision.Outline) each.body()).body(), rule, true);
        });
  }

  private List<String> rootNames(List<Decision.Case> cases) {
    List<Op> ops = cases.stream().flatMap(each -> ops(each.test()).stream()).toList();
    return emitter.titles.after("match" + Titles.of(ops), cases.get(0).body());
  }

  private void asIfChain(Block block, Decision.Branch branch, boolean last) {
    // All that the conditions read is declared first, since nothing can stand before an else.
    for (Decision.Case each : branch.cases()) {
      condition(block, List.of(each.test()), branch.rule(), false);
    }
    Map<List<Statement>, List<Step.Test>> byBody = new LinkedHashMap<>();
    for (Decision.Case each : branch.cases()) {
      Block body = block.nested();
      Value narrowed = narrowed(List.of(each.test()));
      if (narrowed != null) {
        body.declare(narrowed);
      }
      if (each.test().kind == Step.Test.Kind.OPERATION && each.test().subject == paths.root()) {
        Method method = rootMethod(body, each, branch.rule());
        List<Object> arguments = emitter.arguments(body, method, List.of(), branch.rule());
        DecisionEmitter.passOn(body, method.call(arguments), last);
      } else {
        emitter.emitCase(body, each.body(), branch.rule(), last);
      }
      byBody.computeIfAbsent(body.statements, key -> new ArrayList<>()).add(each.test());
    }
    Kind kind = Kind.IF;
    for (Map.Entry<List<Statement>, List<Step.Test>> arm : byBody.entrySet()) {
      block.add(
          new Statement(kind, condition(block, arm.getValue(), branch.rule(), true), arm.getKey()));
      kind = Kind.ELSE_IF;
    }
  }

  /** Returns the value that one {@code instanceof} for all of these tests can bind, or null. */
  private @Nullable Value narrowed(List<Step.Test> tests) {
    Step.Test first = tests.get(0);
    if (first.kind != Step.Test.Kind.OPERATION) {
      return null;
    }
    NodeClass owner = ops(first).get(0).owner();
    Value narrowed = paths.cast(first.subject, owner.type());
    boolean isOneClass = ops(tests).stream().allMatch(op -> op.owner() == owner);
    return isOneClass && owner.isRecognizedByClass() && narrowed != first.subject ? narrowed : null;
  }

  /**
   * Returns, as an operand of {@code &&}, whether one of these tests of one subject holds.
   *
   * @param binds whether it may declare the {@link #narrowed} subject
   */
  Code condition(Block block, List<Step.Test> tests, int rule, boolean binds) {
    Variables variables = emitter.variables;
    if (tests.get(0).condition != null) {
      return anyOf(
          tests.stream()
              .map(test -> variables.use(block, requireNonNull(test.condition), rule))
              .toList());
    }
    Value subject = variables.use(block, tests.get(0).subject, rule);
    List<Op> ops = ops(tests);
    Value narrowed = binds ? narrowed(tests) : null;
    if (narrowed == null) {
      return anyOf(ops.stream().map(op -> isOp(subject, op)).toList());
    }
    String hint = ops.size() == 1 ? ops.get(0).name() : ops.get(0).owner().name();
    Code isClass =
        Code.of(
            "$L instanceof $L$L",
            subject,
            new Declaration(narrowed, hint, true),
            ops.get(0).owner().andIsNoSubclass(subject));
    return ops.get(0).owner().operator() == null
        ? isClass
        : Code.of(
            "$L && $L", isClass, anyOf(ops.stream().map(op -> hasOperator(narrowed, op)).toList()));
  }

  private static Code anyOf(List<Code> conditions) {
    return conditions.size() == 1
        ? conditions.get(0)
        : Code.of("($L)", Code.join(" || ", conditions));
  }

  private Code isOp(Value subject, Op op) {
    NodeClass owner = op.owner();
    if (!owner.isRecognizedByClass()) {
      return Code.of("$L == $L", statics.labelOf(subject), statics.label(op));
    }
    Code isClass =
        Code.of("$L instanceof $T$L", subject, owner.type(), owner.andIsNoSubclass(subject));
    if (owner.operator() == null) {
      return isClass;
    }
    return paths.cast(subject, owner.type()) == subject && !owner.isExtensible()
        ? hasOperator(subject, op)
        : Code.of("$L && $L", isClass, hasOperator(Code.of("$L", subject).cast(owner.type()), op));
  }

  private static Code hasOperator(Object node, Op op) {
    return Code.of(
        "$L == $L", requireNonNull(op.owner().operator()).read(node), op.operatorValue());
  }

  private static List<Op> ops(List<Step.Test> tests) {
    return tests.stream().flatMap(test -> ops(test).stream()).toList();
  }

  private static List<Op> ops(Step.Test test) {
    return test.keys.stream().map(Op.class::cast).toList();
  }
}
