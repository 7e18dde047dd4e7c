package dev.regraft.processor.check;

import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.rule.Pattern;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Numbers operations and the values of attributes, and knows which of them a type can hold. */
final class Domains {
  private final IrModel ir;
  private final Map<Object, Integer> numbers = new HashMap<>();
  private final Map<Object, ValueSet> ranges = new HashMap<>();

  Domains(IrModel ir) {
    this.ir = ir;
    ir.ops().forEach(this::number);
  }

  /** An operation's number is its place in the IR. */
  int number(Object value) {
    return numbers.computeIfAbsent(value, key -> numbers.size());
  }

  /** Returns the values that have been numbered and are in a set, by their numbers. */
  List<Object> known(ValueSet values) {
    return numbers.entrySet().stream()
        .filter(entry -> values.has(entry.getValue()))
        .sorted(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .toList();
  }

  ValueSet setOf(Collection<?> values) {
    BitSet listed = new BitSet();
    values.forEach(value -> listed.set(number(value)));
    return new ValueSet(listed, false);
  }

  /** Returns the operations or constants of a type, or all values if it has no end of them. */
  ValueSet range(TypeMirror type) {
    if (JavaTypes.unboxed(type) == TypeKind.BOOLEAN) {
      return setOf(List.of(false, true));
    } else if (type.getKind() != TypeKind.DECLARED) {
      return ValueSet.ALL;
    }
    return ranges.computeIfAbsent(
        JavaTypes.element(type),
        key -> {
          List<?> values = ir.isNode(type) ? ir.opsOf(type) : constants(type);
          return values.isEmpty() ? ValueSet.ALL : setOf(values);
        });
  }

  private static List<Pattern.EnumKey> constants(TypeMirror type) {
    return JavaTypes.element(type).getEnclosedElements().stream()
        .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
        .map(member -> Pattern.EnumKey.of(type, Names.of(member)))
        .toList();
  }

  /** Returns whether two values of this type are equal exactly if they match the same literal. */
  boolean isPlain(TypeMirror type) {
    return JavaTypes.unboxed(type) != TypeKind.NONE
        || JavaTypes.is(type, String.class)
        || (JavaTypes.isEnum(type) && !ir.isNode(type));
  }

  /** Returns one key for the primitives that compare equal, whatever their width. */
  static Object widened(Object key, TypeMirror type) {
    if (!JavaTypes.isNumeric(type.getKind())) {
      return key;
    }
    Number number = key instanceof Character c ? Integer.valueOf(c) : (Number) key;
    return switch (type.getKind()) {
      case FLOAT -> (double) number.floatValue();
      case DOUBLE -> (Object) number.doubleValue();
      default -> (Object) number.longValue();
    };
  }

  /** Returns the operations that a constant of an operator selects. */
  List<Op> selectedBy(Object key) {
    return ir.ops().stream().filter(op -> key.equals(operatorKey(op))).toList();
  }

  /** Returns the key of the constant that selects an operation, or else the operation. */
  static Object operatorKey(Op op) {
    var operator = op.owner().operator();
    String constant = op.constant();
    return operator == null || constant == null
        ? op
        : Pattern.EnumKey.of(operator.type(), constant);
  }
}
