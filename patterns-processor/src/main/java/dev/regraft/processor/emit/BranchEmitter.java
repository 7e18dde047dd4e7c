package dev.regraft.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.NodeClass;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.tree.Decision;
import dev.regraft.processor.tree.Paths;
import dev.regraft.processor.tree.Step;
import dev.regraft.processor.tree.Value;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes a branch as a switch where there are many cases, and otherwise as a chain of ifs. */
record BranchEmitter(DecisionEmitter emitter, Statics statics, Paths paths) {
  private static final int CHAINED_OPERATIONS = 5;
  private static final int CHAINED_VALUES = 3;

  void emit(Block block, Decision.Branch branch, boolean last) {
    Step.Test first = branch.first();
    emitter.blame(branch.rule());
    if (first.kind == Step.Test.Kind.OPERATION && prefersSwitch(branch)) {
      CodeBlock selector =
          first.subject == paths.root()
              ? CodeBlock.of("OP_LABELS[$L]", emitter.name(block, emitter.rootOp))
              : statics.labelOf(emitter.name(block, first.subject));
      asSwitch(block, branch, selector, key -> statics.label((Op) key), last);
    } else if (isIntegerSwitch(branch)) {
      CodeBlock subject = emitter.name(block, first.subject);
      boolean wide = first.subject.type().equals(TypeName.LONG);
      CodeBlock selector = wide ? CodeBlock.of("$T.narrow($L)", Engine.VALUES, subject) : subject;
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
      CodeBlock selector,
      Function<Object, String> label,
      boolean last) {
    block.code.beginControlFlow("switch ($L)", selector);
    for (Decision.Case each : branch.cases()) {
      Block body = block.nested();
      emitter.emit(body, each.body(), last);
      String labels = each.test().keys.stream().map(label).collect(Collectors.joining(", "));
      block.code.beginControlFlow("case $L ->", labels).add(body.code.build()).endControlFlow();
    }
    block.code.endControlFlow();
  }

  private void asIfChain(Block block, Decision.Branch branch, boolean last) {
    // All that the conditions read is declared first, since nothing can stand before an else.
    for (Decision.Case each : branch.cases()) {
      condition(block, each.test(), null);
    }
    boolean first = true;
    for (Decision.Case each : branch.cases()) {
      Step.Test test = each.test();
      Block body = block.nested();
      Value narrowed = narrowed(test);
      if (narrowed != null) {
        body.offer(narrowed);
      }
      emitter.emit(body, each.body(), last);
      CodeBlock condition = condition(block, test, narrowed == null ? null : body);
      if (first) {
        block.code.beginControlFlow("if ($L)", condition);
      } else {
        block.code.nextControlFlow("else if ($L)", condition);
      }
      block.code.add(body.code.build());
      first = false;
    }
    block.code.endControlFlow();
  }

  /** Returns the value that an {@code instanceof} for this test can bind, or null. */
  private @Nullable Value narrowed(Step.Test test) {
    if (test.kind != Step.Test.Kind.OPERATION || test.keys.size() != 1) {
      return null;
    }
    NodeClass owner = ops(test).get(0).owner();
    Value narrowed = paths.cast(test.subject, owner.type());
    return owner.isRecognizedByClass() && narrowed != test.subject ? narrowed : null;
  }

  /** Returns a test as a condition. It binds the narrowed subject for {@code body}, if given. */
  CodeBlock condition(Block block, Step.Test test, @Nullable Block body) {
    if (test.condition != null) {
      return emitter.render(block, test.condition);
    }
    CodeBlock subject = emitter.name(block, test.subject);
    return ops(test).stream()
        .map(op -> isOp(subject, test, op, body))
        .collect(CodeBlock.joining(" || "));
  }

  private CodeBlock isOp(CodeBlock subject, Step.Test test, Op op, @Nullable Block body) {
    NodeClass owner = op.owner();
    if (!owner.isRecognizedByClass()) {
      return CodeBlock.of("$L == $L", statics.labelOf(subject), statics.label(op));
    }
    Field operator = owner.operator();
    Value narrowed = paths.cast(test.subject, owner.type());
    String bound =
        body == null
            ? null
            : body.accepted(narrowed, operator != null && owner.kind() != NodeClass.Kind.ENUM);
    CodeBlock isClass =
        CodeBlock.of("$L instanceof $T$L", subject, owner.type(), bound == null ? "" : " " + bound);
    if (operator == null) {
      return isClass;
    }
    boolean certain = narrowed == test.subject;
    Object node =
        certain
            ? subject
            : bound != null ? bound : CodeBlock.of("(($T) $L)", owner.type(), subject);
    CodeBlock isConstant = Code.of("$L == $L", operator.read(node), op.operatorValue()).render();
    return certain ? isConstant : CodeBlock.of("$L && $L", isClass, isConstant);
  }

  private static List<Op> ops(Step.Test test) {
    return test.keys.stream().map(Op.class::cast).toList();
  }
}
