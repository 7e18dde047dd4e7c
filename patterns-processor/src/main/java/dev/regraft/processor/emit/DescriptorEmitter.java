package dev.regraft.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.ir.NodeClass;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Writes the class {@code XIr}, through which the engine reads and rebuilds the nodes of an IR. */
public final class DescriptorEmitter {
  private final IrModel ir;
  private final TypeName node;
  private final TypeSpec.Builder type;
  private final Identifiers fieldNames;
  private final OpConstants constants;

  private DescriptorEmitter(IrModel ir) {
    this.ir = ir;
    node = TypeName.get(ir.nodeType());
    type = GeneratedFile.newClass(ir.descriptor(), ir.declaration());
    fieldNames = Identifiers.forFields(ir);
    constants = new OpConstants(fieldNames);
    ir.ops().forEach(constants::of);
  }

  public static GeneratedFile emit(IrModel ir) {
    return new GeneratedFile(ir.descriptor(), new DescriptorEmitter(ir).build());
  }

  private TypeSpec build() {
    type.addJavadoc(
            "Compares, prints and walks the graphs of {@code $L}.\n", Names.of(ir.declaration()))
        .superclass(ParameterizedTypeName.get(Engine.IR_ACCESS, node))
        .addAnnotation(layout())
        .addFields(constants.fields());
    operations();
    new ClassifierEmitter(ir, type, fieldNames, constants)
        .emit(override("op", TypeName.INT).addParameter(node, "node"));
    mapChildren();
    Predicate<NodeCode> hasChildren = code -> !code.owner().children().isEmpty();
    byClass(onNode("childCount", TypeName.INT), "0", hasChildren, NodeCode::childCount);
    byClass(
        onNode("child", node).addParameter(int.class, "index"), null, hasChildren, NodeCode::child);
    byClass(
        onOp("sameAttributes", TypeName.BOOLEAN).addParameter(node, "a").addParameter(node, "b"),
        "true",
        NodeCode::hasAttributes,
        NodeCode::sameAttributes);
    byClass(
        onNode("attributeHash", TypeName.INT),
        "0",
        NodeCode::hasAttributes,
        NodeCode::attributeHash);
    byClass(onNode("fields", TypeName.get(Object[].class)), null, code -> true, NodeCode::fields);
    create();
    listing(
        "sorts",
        ParameterizedTypeName.get(
            ClassName.get(Class.class), WildcardTypeName.subtypeOf(Object.class)),
        ir.sortsToDeclare().stream()
            .map(sort -> Code.of("$T.class", raw(TypeName.get(sort))))
            .toList());
    listing(
        "helpers",
        Engine.HELPER,
        ir.helpers().keySet().stream().map(name -> Code.of("$T.$L", ir.parts(), name)).toList());
    if (ir.classes().stream().anyMatch(NodeClass::mayCopyChildren)) {
      type.addMethod(
          override("mayCopyChildren", TypeName.BOOLEAN).addStatement("return true").build());
    }
    PartsEmitter.addTo(type, ir);
    type.addField(
        FieldSpec.builder(
                ParameterizedTypeName.get(Engine.IR_TYPE, node),
                "INSTANCE",
                Modifier.PUBLIC,
                Modifier.STATIC,
                Modifier.FINAL)
            .addJavadoc("The one instance.\n")
            .initializer("$T.of(new $T())", Engine.IR_TYPE, ir.descriptor())
            .build());
    return type.build();
  }

  /** Overrides a method that gives an empty list, unless that is right. */
  private void listing(String name, TypeName element, List<Code> elements) {
    if (!elements.isEmpty()) {
      type.addMethod(
          override(name, ParameterizedTypeName.get(ClassName.get(List.class), element))
              .addStatement("return $T.of($L)", List.class, Code.join(", ", elements).render())
              .build());
    }
  }

  private AnnotationSpec layout() {
    AnnotationSpec.Builder layout = AnnotationSpec.builder(Engine.LAYOUT);
    ir.layout().forEach(entry -> layout.addMember("value", "$S", entry));
    return (ir.layout().isEmpty() ? layout.addMember("value", "{}") : layout).build();
  }

  private void operations() {
    TypeName list = ParameterizedTypeName.get(ClassName.get(List.class), Engine.OPERATION);
    type.addField(Statics.constant(list, "OPERATION_LIST", CodeBlock.of("describeAll()")));
    type.addMethod(
        MethodSpec.constructorBuilder()
            .addModifiers(Modifier.PRIVATE)
            .addStatement(
                "super(OPERATION_LIST, /* constructsPlainly= */ $L)", ir.constructsPlainly())
            .build());
    type.addMethod(
        MethodSpec.methodBuilder("describeAll")
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
            .returns(list)
            .addStatement("$T all = new $T<>()", list, ArrayList.class)
            .beginControlFlow("for (int op = 0; op <= $L; op++)", label(ir.ops().size() - 1))
            .addStatement("all.add(describe(op))")
            .endControlFlow()
            .addStatement("return all")
            .build());
    IntSwitch describe =
        IntSwitch.total(
            MethodSpec.methodBuilder("describe")
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                .returns(Engine.OPERATION)
                .addParameter(int.class, "op"),
            this::label);
    Identifiers names = new Identifiers(Set.of());
    Map<NodeClass, MethodSpec> shared = new LinkedHashMap<>();
    for (int number = 0; number < ir.ops().size(); number++) {
      Op op = ir.ops().get(number);
      Code name = Code.literal(op.name());
      if (op.owner().operator() == null) {
        describe.add(number, 1, describe(op.owner(), name));
      } else {
        MethodSpec method = shared.computeIfAbsent(op.owner(), owner -> describing(owner, names));
        describe.add(number, 1, Code.of("$L($L)", method.name(), name));
      }
    }
    describe.addTo(type);
    type.addMethods(shared.values());
  }

  /** Returns the method that describes each operation of a class with an operator. */
  private static MethodSpec describing(NodeClass owner, Identifiers names) {
    return MethodSpec.methodBuilder(names.fresh("operationOf" + owner.name()))
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
        .returns(Engine.OPERATION)
        .addParameter(String.class, "name")
        .addStatement("return $L", describe(owner, Code.of("name")).render())
        .build();
  }

  static Code describe(NodeClass owner, Code name) {
    List<Code> parts = new ArrayList<>(List.of(Code.of("$L, $T.class", name, owner.rawType())));
    owner.fields().forEach(field -> parts.add(describe(field)));
    return Code.of("$T.of($L)", Engine.OPERATION, Code.join(",\n", parts));
  }

  private String label(int number) {
    return constants.of(ir.ops().get(number));
  }

  private static Code describe(Field field) {
    return Code.of(
        "new $T($S, $T.$L, $T.$L, $T.class)",
        Engine.FIELD,
        field.name(),
        Engine.FIELD.nestedClass("Role"),
        field.role(),
        Engine.FIELD.nestedClass("Arity"),
        field.arity(),
        raw(TypeName.get(field.content())));
  }

  private static TypeName raw(TypeName name) {
    if (name instanceof ArrayTypeName array) {
      return ArrayTypeName.of(raw(array.componentType()));
    }
    return name instanceof ParameterizedTypeName generic ? generic.rawType() : name;
  }

  private void mapChildren() {
    Identifiers names = new Identifiers(Set.of("mapChildren"));
    Set<String> reserved = Identifiers.reservedFor(ir);
    List<MethodSpec> helpers = new ArrayList<>();
    byClass(
        onNode("mapChildren", node)
            .addParameter(ParameterizedTypeName.get(Engine.CHILD_MAPPER, node), "mapper"),
        "node",
        code -> !code.owner().children().isEmpty(),
        code -> {
          String name = names.fresh("map" + code.owner().name());
          helpers.add(code.mapChildren(name, reserved, Code.of("INSTANCE.access()")));
          return Code.of("$L(($T) node, mapper)", name, code.owner().type());
        });
    type.addMethods(helpers);
    type.addMethod(
        override("describesRebuilds", TypeName.BOOLEAN).addStatement("return true").build());
  }

  private void create() {
    IntSwitch create =
        IntSwitch.total(onOp("create", node).addParameter(Object[].class, "fields"), this::label);
    for (int number = 0; number < ir.ops().size(); number++) {
      Op op = ir.ops().get(number);
      if (op.owner().kind() != NodeClass.Kind.OPAQUE) {
        create.add(number, 1, new NodeCode(op.owner(), node).create(op));
      }
    }
    create.addTo(type);
  }

  /** Adds a method with an arm for each wanted class; without {@code otherwise}, others throw. */
  private void byClass(
      MethodSpec.Builder head,
      @Nullable String otherwise,
      Predicate<NodeCode> wanted,
      Function<NodeCode, Code> arm) {
    IntSwitch method =
        otherwise == null
            ? IntSwitch.total(head, this::label)
            : new IntSwitch(head, this::label, CodeBlock.of(otherwise));
    for (NodeClass owner : ir.classes()) {
      NodeCode code = new NodeCode(owner, node);
      if (wanted.test(code)) {
        int count = (int) ir.ops().stream().filter(op -> op.owner() == owner).count();
        method.add(ir.firstOp(owner), count, arm.apply(code));
      }
    }
    method.addTo(type);
  }

  private MethodSpec.Builder onNode(String name, TypeName returns) {
    return onOp(name, returns).addParameter(node, "node");
  }

  private static MethodSpec.Builder onOp(String name, TypeName returns) {
    return override(name, returns).addParameter(int.class, "op");
  }

  static MethodSpec.Builder override(String name, TypeName returns) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC)
        .returns(returns);
  }
}
