package dev.regraft.processor.emit;

import static java.util.Objects.requireNonNull;

import dev.regraft.processor.diagnostic.Limits;
import dev.regraft.processor.emit.Method.Returns;
import dev.regraft.processor.emit.Statement.Declaration;
import dev.regraft.processor.emit.Statement.Kind;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.tree.ChainPlan;
import dev.regraft.processor.tree.Decision;
import dev.regraft.processor.tree.DecisionTree;
import dev.regraft.processor.tree.Step;
import dev.regraft.processor.tree.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Turns a decision tree into methods, which end in calls to the methods of the rules. */
final class DecisionEmitter {
  // A case with fewer tests, or with fewer copies, is shorter where it stands.
  private static final int SHARED_TESTS = 3;
  private static final int SHARED_COPIES = 3;
  private static final String SHARED_STEM = "matchCopy";

  final Variables variables;
  final Copies copies;
  final Titles titles;
  final RuleMethods rules;
  private final DecisionTree tree;
  private final BranchEmitter branches;
  private final Map<Decision.Join, Method> joins = new HashMap<>();

  DecisionEmitter(Statics statics, DecisionTree tree, Variables variables, Titles titles) {
    this.tree = tree;
    this.variables = variables;
    this.titles = titles;
    copies = new Copies(statics.ir);
    rules = new RuleMethods(statics, tree.fires(), variables, copies);
    branches = new BranchEmitter(this, statics, tree.paths());
  }

  /** Returns the method that the engine calls. */
  Method entry(String name) {
    return override(
        name,
        "match",
        Returns.NODE,
        List.of(variables.op, variables.root, variables.context, variables.match),
        tree.decision(),
        0);
  }

  /** Returns the method that tells the engine how a term could serve a chain pattern. */
  Method classify(ChainPlan plan) {
    List<Value> parameters = List.of(plan.term, variables.match, variables.roles);
    return override(
        "classify", "classifyTerm", Returns.NOTHING, parameters, plan.classify, plan.rule);
  }

  private Method override(
      String name, String stem, Returns returns, List<Value> parameters, Decision body, int rule) {
    Block block = Block.ofMethod(returns, stem, parameters, value -> false);
    emit(block, body, rule, true);
    return new Method(List.of(name), returns, parameters, block.statements, null);
  }

  /** Writes a method that can use what {@code caller} sees, after these parameters of its own. */
  Method outline(
      List<String> names,
      Returns returns,
      String stem,
      Block caller,
      List<Value> own,
      Consumer<Block> body) {
    Block block =
        Block.ofMethod(
            returns, stem, own, value -> value.cost().isWorthPassing() && caller.has(value));
    body.accept(block);
    return new Method(names, returns, variables.parameters(block, own), block.statements, null);
  }

  private Method outline(
      List<String> names, Returns returns, Block caller, List<Value> own, Decision body, int rule) {
    return outline(
        names, returns, caller.stem, caller, own, block -> emit(block, body, rule, true));
  }

  /**
   * Returns the arguments of a call: {@code own}, and then what the method takes from the block.
   */
  List<Object> arguments(Block block, Method method, List<Value> own, int rule) {
    Limits.check(
        tree.rules().get(rule).span(),
        method.parameters.size(),
        Limits.LIVE_VALUES,
        "values in play at once");
    return Stream.concat(own.stream(), method.parameters.stream().skip(own.size()))
        .map(value -> variables.argument(block, value, rule))
        .toList();
  }

  /**
   * Writes a decision.
   *
   * @param outer the first rule of the decision around it
   * @param last whether the method ends if the decision gives no result
   */
  void emit(Block block, Decision decision, int outer, boolean last) {
    int rule = decision.firstRule().orElse(outer);
    if (decision instanceof Decision.Sequence sequence) {
      List<Decision> parts = sequence.parts();
      for (int i = 0; i < parts.size(); i++) {
        emit(block, parts.get(i), rule, last && i == parts.size() - 1);
      }
    } else if (decision instanceof Decision.Branch branch) {
      branches.emit(block, branch, last);
    } else if (decision instanceof Decision.Repeat repeat) {
      if (repeat.loop() instanceof Step.IndexLoop loop) {
        forEachIndex(block, loop, repeat.body(), rule);
      } else {
        forEachTerm(block, (Step.TermLoop) repeat.loop(), repeat.body(), rule);
      }
    } else if (decision instanceof Decision.Unless unless) {
      unless(block, unless, rule, last);
    } else if (decision instanceof Decision.Outline part) {
      List<String> all = titles.after(block.stem + part.hint(), part);
      List<String> names =
          part.hint().isEmpty() && all.size() > 1 ? all.subList(1, all.size()) : all;
      Method method = outline(names, block.returns, block, List.of(), part.body(), rule);
      passOn(block, method.call(arguments(block, method, List.of(), rule)), last);
    } else if (decision instanceof Decision.Fork fork) {
      List<String> names = List.of("matchRestOf" + titles.of(rule));
      List<Value> own = fork.join().parameters();
      joins.put(fork.join(), outline(names, block.returns, block, own, fork.body(), rule));
      emit(block, fork.ways(), rule, last);
    } else if (decision instanceof Decision.Jump jump) {
      Method method = requireNonNull(joins.get(jump.join()));
      passOn(block, method.call(arguments(block, method, jump.arguments(), rule)), last);
    } else if (decision instanceof Decision.Fire fire) {
      RuleMethods.Call call = rules.at(fire);
      List<Object> arguments =
          call.arguments().stream()
              .map(value -> value == variables.rule ? rule : variables.argument(block, value, rule))
              .toList();
      passOn(block, call.callee().call(Op::operatorValue, arguments), last);
    } else if (decision instanceof Decision.Offer offer) {
      Code add = Code.of("$L.add($L, $L)", variables.roles, offer.element(), offer.key());
      block.add(Kind.EXPRESSION, variables.use(block, add, rule));
    } else {
      block.add(Kind.RETURN, Code.of("true"));
    }
  }

  /** Like {@link #emit}, but the copies of a for-block share a large case as one method. */
  void emitCase(Block block, Decision decision, int outer, boolean last) {
    List<Decision.Fire> fires = decision.fires().toList();
    if (block.stem.equals(SHARED_STEM)
        || fires.isEmpty()
        || !fires.stream().allMatch(DecisionEmitter::isOneOfManyOperators)
        || tests(decision) < SHARED_TESTS) {
      emit(block, decision, outer, last);
      return;
    }
    int rule = fires.get(0).rule();
    List<String> names = titles.ofSharedCase(fires, block.stem);
    Method method =
        outline(
            names,
            block.returns,
            SHARED_STEM,
            block,
            List.of(),
            body -> emit(body, decision, rule, true));
    Copies.Shared shared = copies.intern(method, fires.get(0).variant().loopOps());
    passOn(block, shared.call(Op::operatorValue, arguments(block, method, List.of(), rule)), last);
  }

  private static boolean isOneOfManyOperators(Decision.Fire fire) {
    return fire.source().variants().size() >= SHARED_COPIES
        && fire.variant().loopOps().values().stream().allMatch(op -> op.constant() != null);
  }

  private static int tests(Decision decision) {
    int own = decision instanceof Decision.Branch branch ? branch.cases().size() : 0;
    return own + decision.inside().stream().mapToInt(DecisionEmitter::tests).sum();
  }

  static void passOn(Block block, Code call, boolean last) {
    if (block.returns == Returns.NOTHING) {
      block.add(Kind.EXPRESSION, call);
    } else if (last) {
      block.add(Kind.RETURN, call);
    } else if (block.returns == Returns.NODE) {
      block.add(Kind.TRY, call);
    } else {
      block.add(new Statement(Kind.IF, call, List.of(Statement.of(Kind.RETURN, Code.of("true")))));
    }
  }

  private void forEachTerm(Block block, Step.TermLoop loop, Decision decision, int rule) {
    Value chain = variables.use(block, loop.chain, rule);
    Block body = block.nested();
    body.declare(loop.term);
    emit(body, decision, rule, false);
    Code start = Code.of("$L = $L.first($L)", Declaration.of(loop.term), chain, loop.element);
    Code step = Code.of("$L = $L.next($L)", loop.term, chain, loop.element);
    block.add(Kind.FOR, Code.of("$L; $L != null; $L", start, loop.term, step), body);
  }

  private void forEachIndex(Block block, Step.IndexLoop loop, Decision decision, int rule) {
    Code from = variables.use(block, loop.from, rule);
    Code to = variables.use(block, loop.to, rule);
    block.add(
        Kind.EXPRESSION,
        variables.use(block, Code.of("$L.scans($L)", variables.match, loop.to), rule));
    Block body = block.nested();
    body.declare(loop.index);
    emit(body, decision, rule, false);
    Declaration index = Declaration.of(loop.index);
    block.add(
        Kind.FOR, Code.of("$L = $L; $L < $L; $L++", index, from, loop.index, to, loop.index), body);
  }

  private void unless(Block block, Decision.Unless unless, int rule, boolean last) {
    Code notFound;
    if (unless.probe() instanceof Decision.Branch branch
        && branch.cases().size() == 1
        && branch.first().keys.size() == 1
        && branch.cases().get(0).body() instanceof Decision.Found) {
      notFound =
          Code.of("!($L)", branches.condition(block, List.of(branch.first()), rule, false).bare());
    } else {
      // What a probe within a probe finds speaks for the rule.
      String verb = block.returns == Returns.BOOLEAN ? "isAllowedBy" : "rulesOut";
      String name = verb + titles.of(rule);
      List<String> names = List.of(name, name + "For" + block.stem.replaceFirst("^match", ""));
      Method probe = outline(names, Returns.BOOLEAN, block, List.of(), unless.probe(), rule);
      notFound = Code.of("!$L", probe.call(arguments(block, probe, List.of(), rule)));
    }
    Block body = block.nested();
    emit(body, unless.body(), rule, last);
    block.add(Kind.IF, notFound, body);
  }
}
