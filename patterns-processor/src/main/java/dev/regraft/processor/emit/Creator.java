package dev.regraft.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.NodeClass;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/**
 * The method of a matcher that makes a node of one class.
 *
 * @param describes whether it tells the engine that it has
 * @param derived the code for the fields that it takes from a child, and has no parameters for
 */
record Creator(NodeClass owner, boolean describes, Map<String, Code> derived) implements Code.Hole {
  /** The value of a field, in the code for one that is derived. */
  record Parameter(String field) implements Code.Hole {}

  String name() {
    String source =
        owner.fields().stream()
            .filter(field -> derived.containsKey(field.name()))
            .map(field -> "Like" + Names.capitalized(requireNonNull(field.source())))
            .findFirst()
            .orElse("");
    return (describes ? "new" : "create") + owner.name() + source;
  }

  MethodSpec write(String name, Statics statics) {
    TypeName nodeType = TypeName.get(statics.ir.nodeType());
    Identifiers names = new Identifiers(statics.reserved);
    String match = names.fresh("match");
    String node = names.fresh("node");
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(name)
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
            .returns(TypeName.get(describes ? owner.type() : owner.createdType()));
    if (describes) {
      method.addParameter(ParameterizedTypeName.get(Engine.MATCH, nodeType), match);
    }
    Map<String, Code> variables = new HashMap<>();
    owner
        .fields()
        .forEach(field -> variables.put(field.name(), Code.of("$L", names.variable(field.name()))));
    List<Code> values = new ArrayList<>();
    for (Field field : owner.fields()) {
      Code variable = requireNonNull(variables.get(field.name()));
      Code read = derived.get(field.name());
      values.add(variable);
      if (read == null) {
        method.addParameter(TypeName.get(field.type()), variable.render().toString());
      } else {
        Code value =
            read.replace(
                part ->
                    part instanceof Parameter child
                        ? requireNonNull(variables.get(child.field))
                        : part);
        method.addStatement("$T $L = $L", field.type(), variable.render(), value.bare().render());
      }
      if (describes && field.isChild() && field.arity() == Field.Arity.LIST) {
        method.addStatement("$L.scans($L.size())", match, variable.render());
      }
    }
    if (!describes) {
      return method.addStatement("return $L", owner.create(values).render()).build();
    }
    // A singleton or a constant may well be in the graph already.
    Code asGiven =
        owner.kind() == NodeClass.Kind.CONSTRUCTOR
            ? new NodeCode(owner, nodeType).holds(Code.of("$L", node), values)
            : Code.of("false");
    return method
        .addStatement("$T $L = $L", owner.type(), node, owner.create(values).render())
        .addStatement(
            "$L.built($L, $L)",
            match,
            statics.numberOf(new Creator(owner, true, Map.of()), node),
            asGiven.render())
        .addStatement("return $L", node)
        .build();
  }
}
