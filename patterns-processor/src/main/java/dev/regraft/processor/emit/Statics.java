package dev.regraft.processor.emit;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Viewpoint;
import dev.regraft.processor.rule.CheckedRuleSet;
import dev.regraft.processor.rule.Signature;
import dev.regraft.processor.tree.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** The static members of a matcher that its code turns out to need. */
final class Statics {
  private static final int LITERAL_IN_NAME = 24;

  /**
   * A set whose rules are in the tree.
   *
   * @param first the number of its first rule
   * @param home its own matcher, if that is another class in this package
   */
  record Part(CheckedRuleSet set, int first, @Nullable ClassName home) {
    boolean has(int rule) {
      return rule >= first && rule < first + set.rules().size();
    }
  }

  final List<Part> parts = new ArrayList<>();
  final IrModel ir;
  final ClassName matcher;
  final Viewpoint viewpoint;
  final Set<String> reserved;

  /** The function that the rules define, if they do. */
  final @Nullable Signature function;

  final boolean areScopeRules;

  private final Identifiers fieldNames;
  private final OpConstants opLabels;
  private final Map<Code.Hole, FieldSpec> constants = new LinkedHashMap<>();
  private boolean usesAccess;

  /** The last of the {@code merged} sets is the matcher's own. */
  Statics(
      List<CheckedRuleSet> merged,
      ClassName matcher,
      Viewpoint viewpoint,
      @Nullable Signature function,
      boolean areScopeRules) {
    this.areScopeRules = areScopeRules;
    this.function = function;
    this.viewpoint = viewpoint;
    this.matcher = matcher;
    ir = merged.get(merged.size() - 1).ir();
    int first = 0;
    for (CheckedRuleSet set : merged) {
      ClassName home = MatcherEmitter.nameOf(set.declaration());
      boolean isBeside =
          rewrites() && !home.equals(matcher) && home.packageName().equals(matcher.packageName());
      parts.add(new Part(set, first, isBeside ? home : null));
      first += set.rules().size();
    }
    reserved = Identifiers.reservedFor(ir, matcher.packageName());
    parts.forEach(part -> reserved.add(MatcherEmitter.nameOf(part.set.declaration()).simpleName()));
    fieldNames = Identifiers.forFields(ir, "OP_LABELS", "IR_ACCESS");
    opLabels = new OpConstants(fieldNames);
  }

  /** Returns whether the rules give the replacement of a node, and not some other value. */
  boolean rewrites() {
    return function == null && !areScopeRules;
  }

  /** Returns the case label of an operation. */
  String label(Op op) {
    return opLabels.of(op);
  }

  /** Returns the code for the label of a node's operation. */
  Code labelOf(Value node) {
    usesAccess = true;
    return Code.of("OP_LABELS[IR_ACCESS.op($L)]", node);
  }

  /** Returns the code for the IR's number of a new node's operation. */
  CodeBlock numberOf(Creator creator, String node) {
    if (creator.owner().operator() != null) {
      usesAccess = true;
      return CodeBlock.of("IR_ACCESS.op($L)", node);
    }
    String name = ir.ops().get(ir.firstOp(creator.owner())).name();
    return constant(
        creator,
        Names.shouted(name) + "_NUMBER",
        TypeName.INT,
        () -> CodeBlock.of("number($T.INSTANCE, $S)", ir.descriptor(), name));
  }

  CodeBlock hoisted(Code.Hoisted constant) {
    return constant(
        constant,
        nameOf(constant),
        constant.type(),
        () -> constant.initializer().render(inner -> hoisted((Code.Hoisted) inner)));
  }

  /** Returns a name such as {@code BIG_INTEGER_MINUS_1}. */
  private static String nameOf(Code.Hoisted constant) {
    String type = constant.type() instanceof ClassName name ? name.simpleName() : "Literal";
    String value = constant.literal().replaceFirst("^-", "minus ").replaceAll("[^A-Za-z0-9]+", "_");
    return Names.shouted(
        type + "_" + value.substring(0, Math.min(value.length(), LITERAL_IN_NAME)));
  }

  CodeBlock constant(Code.Hole key, String hint, TypeName type, Supplier<CodeBlock> initializer) {
    FieldSpec field = constants.get(key);
    if (field == null) {
      CodeBlock value = initializer.get();
      field = constant(type, fieldNames.fresh(hint), value);
      constants.put(key, field);
    }
    return CodeBlock.of("$N", field);
  }

  static FieldSpec constant(TypeName type, String name, CodeBlock value) {
    return FieldSpec.builder(type, name, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
        .initializer(value)
        .build();
  }

  List<FieldSpec> fields() {
    List<FieldSpec> fields = new ArrayList<>(opLabels.fields());
    if (!fields.isEmpty()) {
      CodeBlock numbering =
          CodeBlock.of("numbering($T.INSTANCE$L)", ir.descriptor(), namesOf(opLabels.ops()));
      fields.add(constant(ArrayTypeName.of(TypeName.INT), "OP_LABELS", numbering));
    }
    if (usesAccess) {
      TypeName access = ParameterizedTypeName.get(Engine.IR_ACCESS, TypeName.get(ir.nodeType()));
      fields.add(
          constant(access, "IR_ACCESS", CodeBlock.of("$T.INSTANCE.access()", ir.descriptor())));
    }
    fields.addAll(constants.values());
    return fields;
  }

  /** Returns the names of operations as further arguments. */
  static CodeBlock namesOf(Collection<Op> ops) {
    return ops.stream().map(op -> CodeBlock.of(",$W$S", op.name())).collect(CodeBlock.joining(""));
  }
}
