package dev.regraft.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.ir.NodeClass;
import dev.regraft.processor.ir.Recipe;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/**
 * Writes the class within a descriptor that matchers share with it: the helpers, the containers of
 * fields, and a method for each class that takes more than {@code new} to make.
 */
final class PartsEmitter {
  private static final TypeName OBJECT = ClassName.OBJECT;

  private final IrModel ir;
  private final TypeSpec.Builder parts;
  private final Set<String> reserved;

  private PartsEmitter(IrModel ir) {
    this.ir = ir;
    reserved = Identifiers.reservedFor(ir);
    parts =
        TypeSpec.classBuilder(ir.parts())
            .addJavadoc("For generated code.\n")
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL);
  }

  /** Adds the class, if the IR needs one. */
  static void addTo(TypeSpec.Builder descriptor, IrModel ir) {
    TypeSpec parts = new PartsEmitter(ir).build();
    if (!parts.fieldSpecs().isEmpty() || parts.methodSpecs().size() > 1) {
      descriptor.addType(parts);
    }
  }

  private TypeSpec build() {
    parts.addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
    ir.helpers().forEach(this::addHelper);
    for (NodeClass owner : ir.classesAndHelpers()) {
      for (Field field : owner.children()) {
        Field.Holder holder = field.storage().holder();
        if (holder != null) {
          String title = new NodeCode(owner, OBJECT).title(field);
          addConstant(Engine.CONTAINER, holder.name(), holder.container().maker().apply(title));
        }
      }
      if (owner.creator().makerHome() != null) {
        parts.addMethod(maker(owner));
      }
    }
    return parts.build();
  }

  private void addConstant(TypeName type, String name, Code value) {
    parts.addField(
        FieldSpec.builder(type, name, Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
            .initializer(value.render())
            .build());
  }

  private void addHelper(String constant, NodeClass helper) {
    ClassName name =
        ir.parts().nestedClass(ir.descriptor().simpleName() + Names.ofConstant(constant));
    NodeCode code = new NodeCode(helper, OBJECT);
    boolean isLeaf = helper.children().isEmpty();
    Code fits = Code.of("node instanceof $T$L", helper.rawType(), helper.andIsNoSubclass("node"));
    Code mapped = isLeaf ? Code.of("node") : Code.of("map(($T) node, mapper)", helper.type());
    TypeName mapper = ParameterizedTypeName.get(Engine.CHILD_MAPPER, OBJECT);
    Code description = DescriptorEmitter.describe(helper, Code.literal(helper.name()));
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
            .addSuperinterface(Engine.HELPER)
            .addMethod(method("description", Engine.OPERATION, description).build())
            .addMethod(onNode("fits", TypeName.BOOLEAN, fits).build())
            .addMethod(onNode("mapChildren", OBJECT, mapped).addParameter(mapper, "mapper").build())
            .addMethod(onNode("childCount", TypeName.INT, code.childCount()).build())
            .addMethod(
                onNode(
                        "child",
                        OBJECT,
                        isLeaf ? Code.of("$T.of().get(index)", List.class) : code.child())
                    .addParameter(int.class, "index")
                    .build())
            .addMethod(
                method("sameAttributes", TypeName.BOOLEAN, code.sameAttributes())
                    .addParameter(OBJECT, "a")
                    .addParameter(OBJECT, "b")
                    .build())
            .addMethod(onNode("attributeHash", TypeName.INT, code.attributeHash()).build())
            .addMethod(onNode("fields", TypeName.get(Object[].class), code.fields()).build());
    if (!isLeaf) {
      type.addMethod(code.mapChildren("map", reserved, null));
    }
    parts.addType(type.build());
    addConstant(Engine.HELPER, constant, Code.of("new $T()", name));
  }

  private static MethodSpec.Builder onNode(String name, TypeName returns, Code value) {
    return method(name, returns, value).addParameter(OBJECT, "node");
  }

  private static MethodSpec.Builder method(String name, TypeName returns, Code value) {
    return DescriptorEmitter.override(name, returns).addStatement("return $L", value.render());
  }

  /** Returns the method that tries the recipes of a class in turn. */
  private MethodSpec maker(NodeClass owner) {
    NodeClass.Creator creator = owner.creator();
    Identifiers names = new Identifiers(reserved);
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(creator.name())
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .returns(TypeName.get(creator.type()));
    Map<String, Code> parameters = new HashMap<>();
    for (Field field : owner.fields()) {
      if (!field.isComputed()) {
        String name = names.variable(field.name());
        method.addParameter(TypeName.get(field.storage().type()), name);
        parameters.put(field.name(), Code.of("$L", name));
      }
    }
    boolean mayFail = true;
    for (Recipe recipe : creator.recipes()) {
      addRecipe(method, owner, recipe, name -> requireNonNull(parameters.get(name)), names);
      mayFail = !recipe.needed().isEmpty() || !recipe.checked().isEmpty();
    }
    if (mayFail) {
      method.addStatement(
          "throw $T.cannotBuild($L)", Engine.NODE_PARTS, Code.literal(creator.failure()).render());
    }
    return method.build();
  }

  private static void addRecipe(
      MethodSpec.Builder method,
      NodeClass owner,
      Recipe recipe,
      Function<String, Code> values,
      Identifiers names) {
    List<Code> needs =
        recipe.needed().stream()
            .map(name -> Code.of("$L.isPresent()", values.apply(name)))
            .toList();
    if (!needs.isEmpty()) {
      method.beginControlFlow("if ($L)", Code.join(" && ", needs).render());
    }
    Code call = recipe.call().apply(values);
    List<Code> setters = recipe.setters().apply(values);
    if (setters.isEmpty() && recipe.checked().isEmpty()) {
      method.addStatement("return $L", call.render());
    } else {
      Code made = Code.of("$L", names.fresh("made"));
      method.addStatement(Code.of("$T $L = $L", recipe.type(), made, call).render());
      setters.forEach(setter -> method.addStatement(Code.of("$L$L", made, setter).render()));
      returnIfRight(method, owner, recipe, made, values);
    }
    if (!needs.isEmpty()) {
      method.endControlFlow();
    }
  }

  private static void returnIfRight(
      MethodSpec.Builder method,
      NodeClass owner,
      Recipe recipe,
      Code made,
      Function<String, Code> values) {
    if (recipe.checked().isEmpty()) {
      method.addStatement("return $L", made.render());
      return;
    }
    List<Code> checks =
        recipe.checked().stream()
            .map(name -> requireNonNull(owner.field(name)))
            .map(
                f ->
                    NodeCode.sameValue(
                        f, f.readStored(made.cast(owner.type())), values.apply(f.name())))
            .toList();
    Code isOwn = Code.of("$L instanceof $T$L", made, owner.rawType(), owner.andIsNoSubclass(made));
    method.beginControlFlow("if ($L && $L)", isOwn.render(), Code.join(" && ", checks).render());
    method.addStatement("return $L", made.render()).endControlFlow();
  }
}
