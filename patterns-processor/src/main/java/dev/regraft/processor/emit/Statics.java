package dev.regraft.processor.emit;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.Viewpoint;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import javax.lang.model.element.Modifier;

/** The static members of a matcher that its code turns out to need. */
final class Statics {
  final IrModel ir;
  final ClassName matcher;
  final Viewpoint viewpoint;
  final Set<String> reserved;
  final List<MethodSpec> methods = new ArrayList<>();
  final Identifiers methodNames = new Identifiers(Set.of("apply", "source", "extract"));
  private final Identifiers fieldNames;
  private final OpConstants opLabels;
  private final Map<Code.Hole, FieldSpec> constants = new LinkedHashMap<>();
  private boolean usesAccess;

  Statics(IrModel ir, ClassName matcher, Viewpoint viewpoint) {
    this.viewpoint = viewpoint;
    this.ir = ir;
    this.matcher = matcher;
    reserved = Identifiers.reservedFor(ir, matcher.packageName());
    fieldNames = Identifiers.forFields(ir, "OP_LABELS", "IR_ACCESS");
    opLabels = new OpConstants(fieldNames);
  }

  /** Returns the case label of an operation. */
  String label(Op op) {
    return opLabels.of(op);
  }

  /** Returns the code for the label of a node's operation. */
  CodeBlock labelOf(CodeBlock node) {
    usesAccess = true;
    return CodeBlock.of("OP_LABELS[IR_ACCESS.op($L)]", node);
  }

  CodeBlock hoisted(Code.Hoisted constant) {
    return constant(
        constant,
        "LITERAL_VALUE",
        constant.type(),
        () -> constant.initializer().render(inner -> hoisted((Code.Hoisted) inner)));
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
