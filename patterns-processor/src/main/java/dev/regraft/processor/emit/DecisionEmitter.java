package dev.regraft.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.regraft.processor.diagnostic.Limits;
import dev.regraft.processor.emit.Block.Returns;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.rule.CheckedRule;
import dev.regraft.processor.rule.Result;
import dev.regraft.processor.rule.Variant;
import dev.regraft.processor.tree.ChainPlan;
import dev.regraft.processor.tree.Decision;
import dev.regraft.processor.tree.DecisionTree;
import dev.regraft.processor.tree.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes a decision tree as methods. A variable is declared where it is first needed. */
final class DecisionEmitter {
  private static final int COMMENT_LENGTH = 160;

  private record Call(String method, List<Value> captured) {}

  final Value rootOp = Value.local("op", TypeName.INT);
  private final Statics statics;
  private final DecisionTree tree;
  private final BranchEmitter branches;
  private final TypeName nodeType;
  private final boolean mayThrowChecked;
  private final Value context;
  private final Value match;
  private final Value roles = Value.local("roles", Engine.CHAIN_SITE.nestedClass("Roles"));
  private final Map<Decision.Join, Call> joins = new HashMap<>();

  /** The rule that is named if an extractor that is declared now throws. */
  private int blamed;

  DecisionEmitter(
      Statics statics, DecisionTree tree, TypeName contextType, boolean mayThrowChecked) {
    this.statics = statics;
    this.tree = tree;
    this.mayThrowChecked = mayThrowChecked;
    branches = new BranchEmitter(this, statics, tree.paths());
    nodeType = tree.paths().root().type();
    context = Value.local("ctx", contextType);
    match = Value.local("match", ParameterizedTypeName.get(Engine.MATCH, nodeType));
  }

  /** Returns the method that the engine calls, and adds those that it calls to the statics. */
  MethodSpec apply() {
    return override(
        "apply",
        Returns.NODE,
        List.of(rootOp, tree.paths().root(), context, match),
        tree.decision());
  }

  private MethodSpec override(String name, Returns returns, List<Value> parameters, Decision body) {
    Block.Method method = new Block.Method(returns, null, statics.reserved);
    parameters.forEach(method::addParameter);
    return write(name, method, body)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC)
        .build();
  }

  private MethodSpec.Builder write(String name, Block.Method method, Decision body) {
    Block block = new Block(method);
    emitInline(block, body, true);
    MethodSpec.Builder spec = MethodSpec.methodBuilder(name);
    if (method.parameters.size() > Limits.LIVE_VALUES) {
      throw Limits.exceeded(
          tree.rules().get(blamed).span(), Limits.LIVE_VALUES, "values in play at once");
    }
    method.parameters.forEach((value, parameter) -> spec.addParameter(value.type(), parameter));
    if (mayThrowChecked) {
      spec.addException(Exception.class);
    }
    if (method.usesResult) {
      spec.addStatement("$T result", nodeType);
    }
    spec.addCode(block.code.build());
    return switch (method.returns) {
      case NODE -> spec.returns(nodeType).addStatement("return null");
      case BOOLEAN -> spec.returns(TypeName.BOOLEAN).addStatement("return false");
      case NOTHING -> spec;
    };
  }

  /** Writes a method that can use what {@code caller} sees, after these parameters of its own. */
  private Call outline(String hint, Returns returns, Block caller, List<Value> own, Decision body) {
    String name = statics.methodNames.fresh(hint);
    int position = statics.methods.size();
    Block.Method method = new Block.Method(returns, caller, statics.reserved);
    own.forEach(method::addParameter);
    statics.methods.add(
        position,
        write(name, method, body).addModifiers(Modifier.PRIVATE, Modifier.STATIC).build());
    return new Call(name, method.parameters.keySet().stream().skip(own.size()).toList());
  }

  private CodeBlock call(Block block, Call call, List<Value> own) {
    CodeBlock arguments =
        Stream.concat(own.stream(), call.captured.stream())
            .map(value -> name(block, value))
            .collect(CodeBlock.joining(", "));
    return CodeBlock.of("$L($L)", call.method, arguments);
  }

  /** Like {@link #emit}, where a plain return would make the code after it unreachable. */
  private void emitInline(Block block, Decision decision, boolean last) {
    if (decision instanceof Decision.Sequence sequence) {
      List<Decision> parts = sequence.parts();
      for (int i = 0; i < parts.size(); i++) {
        emitInline(block, parts.get(i), last && i == parts.size() - 1);
      }
    } else if (decision instanceof Decision.Found) {
      block.code.beginControlFlow("if (true)").addStatement("return true").endControlFlow();
    } else if (decision instanceof Decision.Fork fork) {
      joins.put(
          fork.join(),
          outline("matchRest", block.method.returns, block, fork.join().parameters(), fork.body()));
      emitInline(block, fork.ways(), last);
    } else {
      emit(
          block,
          decision,
          last && !(decision instanceof Decision.Outline || decision instanceof Decision.Jump));
    }
  }

  /**
   * Writes a decision as the whole of a block.
   *
   * @param last whether the method ends if the decision gives no result
   */
  void emit(Block block, Decision decision, boolean last) {
    if (decision instanceof Decision.Branch branch) {
      branches.emit(block, branch, last);
    } else if (decision instanceof Decision.Repeat repeat) {
      repeat(block, repeat);
    } else if (decision instanceof Decision.Unless unless) {
      unless(block, unless, last);
    } else if (decision instanceof Decision.Outline part) {
      Call call = outline(part.hint(), block.method.returns, block, List.of(), part.body());
      passOn(block, call(block, call, List.of()), last);
    } else if (decision instanceof Decision.Jump jump) {
      passOn(block, call(block, requireNonNull(joins.get(jump.join())), jump.arguments()), last);
    } else if (decision instanceof Decision.Fire fire) {
      fire(block, fire);
    } else if (decision instanceof Decision.Offer offer) {
      CodeBlock key = render(block, offer.key());
      block.code.addStatement("$L.add($L, $L)", name(block, roles), offer.element(), key);
    } else if (decision instanceof Decision.Found) {
      block.code.addStatement("return true");
    } else {
      emitInline(block, decision, last);
    }
  }

  private void passOn(Block block, CodeBlock call, boolean last) {
    Returns returns = block.method.returns;
    if (returns == Returns.NOTHING) {
      block.code.addStatement(call);
    } else if (last) {
      block.code.addStatement("return $L", call);
    } else if (returns == Returns.BOOLEAN) {
      block.code.beginControlFlow("if ($L)", call).addStatement("return true").endControlFlow();
    } else {
      returnIf(block, call, CodeBlock.of("result != null"));
    }
  }

  private static void returnIf(Block block, CodeBlock result, CodeBlock condition) {
    block.method.usesResult = true;
    block.code.addStatement("result = $L", result);
    block
        .code
        .beginControlFlow("if ($L)", condition)
        .addStatement("return result")
        .endControlFlow();
  }

  private void repeat(Block block, Decision.Repeat repeat) {
    CodeBlock from = render(block, repeat.loop().from);
    CodeBlock to = render(block, repeat.loop().to);
    Block body = block.nested();
    String index = body.declare(repeat.loop().index);
    emitInline(body, repeat.body(), false);
    block.code.beginControlFlow("for (int $1L = $2L; $1L < $3L; $1L++)", index, from, to);
    block.code.add(body.code.build()).endControlFlow();
  }

  private void unless(Block block, Decision.Unless unless, boolean last) {
    CodeBlock found;
    if (unless.probe() instanceof Decision.Branch branch
        && branch.cases().size() == 1
        && branch.first().keys.size() == 1
        && branch.cases().get(0).body() instanceof Decision.Found) {
      blame(branch.rule());
      found = CodeBlock.of("($L)", branches.condition(block, branch.first(), null));
    } else {
      found =
          call(
              block,
              outline("isFound", Returns.BOOLEAN, block, List.of(), unless.probe()),
              List.of());
    }
    Block body = block.nested();
    emit(body, unless.body(), last);
    block.code.beginControlFlow("if (!$L)", found).add(body.code.build()).endControlFlow();
  }

  private void fire(Block block, Decision.Fire fire) {
    blame(fire.rule());
    Variant variant = fire.variant();
    ResultEmitter results = new ResultEmitter(fire.values());
    CodeBlock guard =
        variant.guard() == null
            ? CodeBlock.of("")
            : CodeBlock.of(
                " && $L.guard($L)",
                name(block, match),
                render(block, results.emit(variant.guard()).bare()));
    Block body = block.nested();
    CodeBlock result = render(body, results.emit(variant.result()).bare());
    if (isDescendant(fire)) {
      body.code.addStatement("return $L.reuse($L)", name(block, match), result);
    } else if (hasOtherOperation(variant)) {
      body.code.addStatement("return $L", result);
    } else {
      CodeBlock differs =
          CodeBlock.of(
              "!$L.equal(result, $L)", name(block, match), name(block, tree.paths().root()));
      boolean checked = variant.promised() && !variant.result().isExactBuild();
      returnIf(
          body,
          checked ? CodeBlock.of("$T.promised($L)", Engine.VALUES, result) : result,
          variant.promised() ? differs : CodeBlock.of("result != null && $L", differs));
    }
    block.code.add("// $L\n", comment(fire.source()));
    block.code.beginControlFlow("if ($L.tries($L)$L)", name(block, match), fire.rule(), guard);
    block.code.add(body.code.build()).endControlFlow();
  }

  // In these two cases the result cannot equal the matched node, so the two are not compared.

  private static boolean isDescendant(Decision.Fire fire) {
    return fire.variant().result().uncast() instanceof Result.Bound variable
        && !requireNonNull(fire.variant().bindings().get(variable.name())).nullable()
        && requireNonNull(fire.values().get(variable.name())).origin() == Value.Origin.BELOW_ROOT;
  }

  private static boolean hasOtherOperation(Variant variant) {
    Set<Op> roots = variant.pattern().rootOps();
    return variant.result().uncast() instanceof Result.Build built
        && built.isExact()
        && roots != null
        && !roots.contains(built.op());
  }

  private static String comment(CheckedRule rule) {
    String text = rule.span().text();
    String named = text.startsWith(rule.name()) ? text : rule.name() + ": " + text;
    String cut =
        named.length() > COMMENT_LENGTH ? named.substring(0, COMMENT_LENGTH) + "..." : named;
    // A lone backslash could start a Unicode escape, which the compiler reads even in a comment.
    return cut.replace("\\", "\\\\").replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
  }

  void blame(int rule) {
    blamed = rule;
  }

  CodeBlock render(Block block, Code code) {
    return code.render(hole -> fill(block, hole));
  }

  private CodeBlock fill(Block block, Code.Hole hole) {
    if (hole instanceof Code.Hoisted constant) {
      return statics.hoisted(constant);
    } else if (hole instanceof ChainPlan plan) {
      TypeName site = ParameterizedTypeName.get(Engine.CHAIN_SITE, nodeType);
      return statics.constant(plan, "CHAIN_SITE", site, () -> site(site, plan));
    } else if (hole instanceof Code.Given given) {
      return name(
          block,
          switch (given) {
            case ROOT -> tree.paths().root();
            case CONTEXT -> context;
            case MATCH -> match;
          });
    }
    return name(block, (Value) hole);
  }

  private CodeBlock site(TypeName type, ChainPlan plan) {
    int outer = blamed;
    MethodSpec classify =
        override("classify", Returns.NOTHING, List.of(plan.term, match, roles), plan.classify);
    blamed = outer;
    TypeSpec site =
        TypeSpec.anonymousClassBuilder("$L, $L", plan.open, Code.join(", ", plan.groups).render())
            .superclass(type)
            .addMethod(classify)
            .build();
    return CodeBlock.of("$L", site);
  }

  /** Returns the variable that holds a value, which is declared here if there is none yet. */
  CodeBlock name(Block block, Value value) {
    String name = block.find(value);
    if (name == null) {
      CodeBlock definition = render(block, requireNonNull(value.definition(), value.hint()));
      if (value.cost() == Value.Cost.EXTRACTED) {
        block.code.addStatement("$L.extracts($L)", name(block, match), blamed);
      }
      name = block.declare(value);
      block.code.addStatement("$T $L = $L", value.type(), name, definition);
    }
    return CodeBlock.of("$L", name);
  }
}
