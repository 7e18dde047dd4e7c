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
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Writes the method of an IR descriptor that finds a node's operation. */
final class ClassifierEmitter {
  /** With more classes, a table beats a chain of {@code instanceof}. */
  private static final int CHAINED_CLASSES = 8;

  private static final int TESTED_LEAVES = 4;
  private static final int TESTS_PER_METHOD = 40;

  private final IrModel ir;
  private final TypeSpec.Builder type;
  private final Identifiers fieldNames;
  private final OpConstants constants;
  private final Identifiers methodNames = new Identifiers(Set.of());

  ClassifierEmitter(
      IrModel ir, TypeSpec.Builder type, Identifiers fieldNames, OpConstants constants) {
    this.fieldNames = fieldNames;
    this.constants = constants;
    this.ir = ir;
    this.type = type;
  }

  void emit(MethodSpec.Builder method) {
    List<NodeClass> classes = ir.classes();
    NodeClass last = classes.get(classes.size() - 1);
    CodeBlock.Builder end = CodeBlock.builder();
    List<NodeClass> tested = classes;
    if (last.kind() == NodeClass.Kind.OPAQUE) {
      tested = classes.subList(0, classes.size() - 1);
      end.beginControlFlow("if (node == null)").addStatement("throw notANode(null)");
      end.endControlFlow().addStatement("return $L", firstOp(last));
    } else if (classes.size() <= CHAINED_CLASSES || last.hasAdapter()) {
      end.addStatement("throw notANode(node)");
    } else {
      // An enum constant with a body has a class of its own, so the table would miss it.
      // Leaves are half of most graphs, so a few of them are worth a test each.
      boolean testsLeaves = classes.stream().filter(this::isFinalLeaf).count() <= TESTED_LEAVES;
      tested =
          classes.stream()
              .filter(
                  owner ->
                      owner.hasAdapter()
                          || owner.operator() != null
                          || (testsLeaves && isFinalLeaf(owner)))
              .toList();
      byTable(end);
    }
    for (int i = 0; i < tested.size(); i++) {
      if (i > 0 && i % TESTS_PER_METHOD == 0) {
        String next = methodNames.fresh("opFrom" + tested.get(i).name());
        type.addMethod(method.addStatement("return $L(node)", next).build());
        method =
            MethodSpec.methodBuilder(next)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                .returns(TypeName.INT)
                .addParameter(TypeName.get(ir.nodeType()), "node");
      }
      if (!tested.get(i).hasAdapter()) {
        byInstance(method, tested.get(i));
      } else {
        adapted(method, tested.get(i));
      }
    }
    type.addMethod(method.addCode(end.build()).build());
  }

  private boolean isFinalLeaf(NodeClass owner) {
    return owner.children().isEmpty() && !owner.isAbstract() && !owner.isExtensible();
  }

  private void byInstance(MethodSpec.Builder method, NodeClass owner) {
    method.beginControlFlow("if ($L)", hasClassOf(owner));
    method.addStatement("return $L", number(owner)).endControlFlow();
  }

  /** Where operations are derived, a subclass is another operation, or else unknown. */
  private CodeBlock hasClassOf(NodeClass owner) {
    boolean isExact = ir.derives() && owner.isExtensible();
    return Code.of(
            "node instanceof $T$L",
            owner.type(),
            isExact ? Code.of(" && node.getClass() == $T.class", owner.rawType()) : "")
        .render();
  }

  private void byTable(CodeBlock.Builder code) {
    List<NodeClass> own = ir.classes().stream().filter(owner -> !owner.hasAdapter()).toList();
    List<String> numbers = new ArrayList<>(List.of(firstOp(own.get(0))));
    own.stream().filter(NodeClass::isAbstract).map(this::firstOp).forEach(numbers::add);
    type.addField(
        Statics.constant(
            Engine.CLASS_TABLE,
            "CLASS_TABLE",
            CodeBlock.of(
                "new $T(OPERATION_LIST, $L)", Engine.CLASS_TABLE, String.join(", ", numbers))));
    code.addStatement("int op = node == null ? -1 : CLASS_TABLE.find(node)");
    code.beginControlFlow("if (op < 0)").addStatement("throw notANode(node)").endControlFlow();
    code.addStatement("return op");
  }

  private void adapted(MethodSpec.Builder method, NodeClass owner) {
    Code node = Code.of("(($T) node)", owner.type());
    CodeBlock matches =
        owner.adapterHas("matches")
            ? Code.of(" && $T.matches($L)", ClassName.get(owner.declaration()), node).render()
            : CodeBlock.of("");
    method.beginControlFlow("if ($L$L)", hasClassOf(owner), matches);
    Field operator = owner.operator();
    if (operator == null) {
      method.addStatement("return $L", firstOp(owner));
    } else {
      String table = table(owner);
      method.addStatement("$T operator = $L", operator.type(), operator.read(node).render());
      method.beginControlFlow("if (operator != null && $L[operator.ordinal()] >= 0)", table);
      method.addStatement("return $L[operator.ordinal()]", table).endControlFlow();
    }
    method.endControlFlow();
  }

  private String firstOp(NodeClass owner) {
    return constants.of(ir.ops().get(ir.firstOp(owner)));
  }

  private CodeBlock number(NodeClass owner) {
    Field operator = owner.operator();
    return operator == null
        ? CodeBlock.of("$L", firstOp(owner))
        : Code.of(
                "number($L, $L)", table(owner), operator.read(Code.of("(($T) node)", owner.type())))
            .render();
  }

  private String table(NodeClass owner) {
    String name = fieldNames.fresh(Names.shouted(owner.name()) + "_NUMBERS");
    CodeBlock names =
        ir.ops().stream()
            .filter(op -> op.owner() == owner)
            .map(op -> CodeBlock.of(",$W$S", op.constant()))
            .collect(CodeBlock.joining(""));
    CodeBlock numbers =
        Code.of(
                "numbers($T.values(), $L$L)",
                requireNonNull(owner.operator()).type(),
                firstOp(owner),
                names)
            .render();
    type.addField(Statics.constant(ArrayTypeName.of(TypeName.INT), name, numbers));
    return name;
  }
}
