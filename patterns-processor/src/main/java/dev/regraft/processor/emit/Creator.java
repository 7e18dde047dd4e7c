package dev.regraft.processor.emit;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.NodeClass;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** The method of a matcher that makes a node of one class, and tells the engine that it has. */
record Creator(NodeClass owner) implements Code.Hole {
  String name() {
    return "new" + owner.name();
  }

  MethodSpec write(String name, Statics statics) {
    TypeName nodeType = TypeName.get(statics.ir.nodeType());
    Identifiers names = new Identifiers(statics.reserved);
    String match = names.fresh("match");
    String node = names.fresh("node");
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(name)
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
            .returns(TypeName.get(owner.type()))
            .addParameter(ParameterizedTypeName.get(Engine.MATCH, nodeType), match);
    List<Code> values = new ArrayList<>();
    for (Field field : owner.fields()) {
      String parameter = names.variable(field.name());
      method.addParameter(TypeName.get(field.type()), parameter);
      values.add(Code.of("$L", parameter));
      if (field.isChild() && field.arity() == Field.Arity.LIST) {
        method.addStatement("$L.scans($L.size())", match, parameter);
      }
    }
    // A singleton or a constant may well be in the graph already.
    Code asGiven =
        owner.kind() == NodeClass.Kind.CONSTRUCTOR
            ? new NodeCode(owner, nodeType).holds(Code.of("$L", node), values)
            : Code.of("false");
    return method
        .addStatement("$T $L = $L", owner.type(), node, owner.create(values).render())
        .addStatement("$L.built($L, $L)", match, statics.numberOf(this, node), asGiven.render())
        .addStatement("return $L", node)
        .build();
  }
}
