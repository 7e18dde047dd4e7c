package dev.regraft.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.ir.NodeClass;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.Names;
import java.util.List;
import java.util.Set;

/** Writes the method of an IR descriptor that finds a node's operation. */
final class ClassifierEmitter {
  /** With more classes, a table beats a chain of {@code instanceof}. */
  private static final int CHAINED_CLASSES = 8;

  private final IrModel ir;
  private final TypeSpec.Builder type;
  private final Identifiers tables = new Identifiers(Set.of());

  ClassifierEmitter(IrModel ir, TypeSpec.Builder type) {
    this.ir = ir;
    this.type = type;
  }

  void emit(MethodSpec.Builder method) {
    List<NodeClass> classes = ir.classes();
    NodeClass last = classes.get(classes.size() - 1);
    if (last.kind() == NodeClass.Kind.OPAQUE) {
      classes.stream().filter(owner -> owner != last).forEach(owner -> adapted(method, owner));
      method
          .beginControlFlow("if (node == null)")
          .addStatement("throw notANode(null)")
          .endControlFlow();
      method.addStatement("return $L", ir.firstOp(last));
    } else if (classes.size() <= CHAINED_CLASSES) {
      classes.forEach(owner -> byInstance(method, owner));
      method.addStatement("throw notANode(node)");
    } else {
      byTable(method, classes);
    }
    type.addMethod(method.build());
  }

  private void byInstance(MethodSpec.Builder method, NodeClass owner) {
    method.beginControlFlow("if (node instanceof $T)", owner.type());
    method.addStatement("return $L", number(owner)).endControlFlow();
  }

  private void byTable(MethodSpec.Builder method, List<NodeClass> classes) {
    type.addField(
        Statics.constant(
            Engine.CLASS_TABLE,
            "CLASS_TABLE",
            CodeBlock.of("new $T(OPERATION_LIST)", Engine.CLASS_TABLE)));
    // An enum constant with a body has a class of its own, so the table would miss it.
    classes.stream()
        .filter(owner -> owner.operator() != null)
        .forEach(owner -> byInstance(method, owner));
    method.addStatement("int op = node == null ? -1 : CLASS_TABLE.find(node)");
    method.beginControlFlow("if (op < 0)").addStatement("throw notANode(node)").endControlFlow();
    method.addStatement("return op");
  }

  private void adapted(MethodSpec.Builder method, NodeClass owner) {
    Code node = Code.of("(($T) node)", owner.type());
    CodeBlock matches =
        owner.adapterHas("matches")
            ? Code.of(" && $T.matches($L)", ClassName.get(owner.declaration()), node).render()
            : CodeBlock.of("");
    method.beginControlFlow("if (node instanceof $T$L)", owner.type(), matches);
    Field operator = owner.operator();
    if (operator == null) {
      method.addStatement("return $L", ir.firstOp(owner));
    } else {
      String table = table(owner);
      method.addStatement("$T operator = $L", operator.type(), operator.read(node).render());
      method.beginControlFlow("if (operator != null && $L[operator.ordinal()] >= 0)", table);
      method.addStatement("return $L[operator.ordinal()]", table).endControlFlow();
    }
    method.endControlFlow();
  }

  private CodeBlock number(NodeClass owner) {
    Field operator = owner.operator();
    return operator == null
        ? CodeBlock.of("$L", ir.firstOp(owner))
        : Code.of(
                "$L[$L.ordinal()]",
                table(owner),
                operator.read(Code.of("(($T) node)", owner.type())))
            .render();
  }

  private String table(NodeClass owner) {
    String name = tables.fresh(Names.shouted(owner.name()) + "_NUMBERS");
    CodeBlock constants =
        ir.ops().stream()
            .filter(op -> op.owner() == owner)
            .map(op -> CodeBlock.of(",$W$S", op.constant()))
            .collect(CodeBlock.joining(""));
    CodeBlock numbers =
        CodeBlock.of(
            "numbers($T.values(), $L$L)",
            requireNonNull(owner.operator()).type(),
            ir.firstOp(owner),
            constants);
    type.addField(Statics.constant(ArrayTypeName.of(TypeName.INT), name, numbers));
    return name;
  }
}
