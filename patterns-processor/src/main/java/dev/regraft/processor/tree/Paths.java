package dev.regraft.processor.tree;

import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Makes values, so that the same path from the root is always the same object. */
public final class Paths {
  private final Map<List<Object>, Value> known = new HashMap<>();
  private final Value root;

  Paths(IrModel ir) {
    root = new Value("node", TypeName.get(ir.nodeType()), null, Value.Origin.ROOT, Value.Cost.KEPT);
  }

  public Value root() {
    return root;
  }

  Value of(String hint, TypeName type, Code definition, Value.Origin origin, Value.Cost cost) {
    return known.computeIfAbsent(
        List.of(type, definition), key -> new Value(hint, type, definition, origin, cost));
  }

  /** Returns a part of a list or an option, which lies where the whole does. */
  Value within(Value whole, String hint, TypeMirror type, Code definition) {
    return of(hint, TypeName.get(type), definition, whole.origin(), Value.Cost.READ);
  }

  /** Returns a new list of some of the elements of {@code whole}. */
  Value sublist(Value whole, String hint, TypeMirror type, Code definition) {
    return of(hint, TypeName.get(type), definition, whole.origin(), Value.Cost.COPIED);
  }

  public Value field(Value node, Field field) {
    boolean below = field.isChild() && node.origin() != Value.Origin.ELSEWHERE;
    return of(
        field.name(),
        TypeName.get(field.type()),
        field.read(node),
        below ? Value.Origin.BELOW_ROOT : Value.Origin.ELSEWHERE,
        Value.Cost.READ);
  }

  Value size(Value list) {
    return of(
        "size", TypeName.INT, Code.of("$L.size()", list), Value.Origin.ELSEWHERE, Value.Cost.READ);
  }

  /** Returns the value under a type that it is known to have. */
  public Value cast(Value value, TypeMirror type) {
    TypeName target = TypeName.get(type);
    if (target.equals(value.type())) {
      return value;
    }
    String hint =
        type.getKind() == TypeKind.DECLARED
            ? Names.uncapitalized(Names.of(JavaTypes.element(type)))
            : value.hint();
    Code code =
        target instanceof ParameterizedTypeName generic
            ? Code.of("($T) $L", generic.rawType(), value)
            : Code.of("($T) $L", target, value);
    return of(hint, target, code, value.origin(), Value.Cost.KEPT);
  }
}
