package dev.regraft.processor.rule;

import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.JavaTypes;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/**
 * How two values are compared: by structure if they are nodes, and never by a record's equals.
 *
 * @param irs every IR whose nodes the rules may handle, the matched one first
 */
public record Equalities(JavaTypes java, List<IrModel> irs) {
  private enum Kind {
    BOOLEAN,
    INTEGER,
    FLOAT,
    NODE,
    NODE_LIST,
    NODE_OPTION,
    NESTED_NODES,
    ARRAY,
    OBJECT
  }

  /** Returns the IR whose nodes a type holds, or else the matched one. */
  private IrModel irOf(TypeMirror type) {
    return irs.stream()
        .filter(ir -> kind(type, ir) != attributeKind(type))
        .findFirst()
        .orElse(irs.get(0));
  }

  /** Returns the code for the {@code Match} that knows the nodes of a type. */
  private Object match(TypeMirror type) {
    IrModel ir = irOf(type);
    return ir == irs.get(0)
        ? Code.Given.MATCH
        : Code.of("$L.comparing($T.INSTANCE)", Code.Given.MATCH, ir.descriptor());
  }

  private Kind kind(TypeMirror type) {
    return kind(type, irOf(type));
  }

  private static Kind kind(TypeMirror type, IrModel ir) {
    if (ir.isNode(type)) {
      return Kind.NODE;
    } else if (ir.containerOf(type) != null) {
      return Kind.NESTED_NODES;
    } else if (ir.holdsNodes(type, List.class)) {
      return Kind.NODE_LIST;
    }
    return ir.holdsNodes(type, Optional.class) ? Kind.NODE_OPTION : attributeKind(type);
  }

  private static Kind attributeKind(TypeMirror type) {
    return switch (type.getKind()) {
      case BOOLEAN -> Kind.BOOLEAN;
      case FLOAT, DOUBLE -> Kind.FLOAT;
      case BYTE, SHORT, CHAR, INT, LONG -> Kind.INTEGER;
      case ARRAY -> Kind.ARRAY;
      default -> Kind.OBJECT;
    };
  }

  /** Returns whether values of the two types can be equal. */
  public boolean comparable(TypeMirror a, TypeMirror b) {
    Kind kind = kind(a);
    if (irOf(a) != irOf(b)) {
      return false;
    } else if (kind == Kind.NESTED_NODES || kind(b) == Kind.NESTED_NODES) {
      return java.types.isAssignable(a, b) || java.types.isAssignable(b, a);
    }
    return kind == kind(b) && ((kind != Kind.OBJECT && kind != Kind.ARRAY) || java.overlap(a, b));
  }

  /** Like {@link #comparable}, where a number may also be repeated as a box, such as in a list. */
  public boolean repeatable(TypeMirror a, TypeMirror b) {
    return comparable(a, b) || isBoxOf(a, b) || isBoxOf(b, a);
  }

  private boolean isBoxOf(TypeMirror box, TypeMirror primitive) {
    return isBox(box) && attributeKind(unboxed(box)) == attributeKind(primitive);
  }

  private static boolean isBox(TypeMirror type) {
    return !type.getKind().isPrimitive() && JavaTypes.unboxed(type) != TypeKind.NONE;
  }

  private TypeMirror unboxed(TypeMirror box) {
    return java.primitive(JavaTypes.unboxed(box));
  }

  /** Like {@link #equal}, for two {@link #repeatable} types. */
  public Code repeated(TypeMirror firstType, Object first, TypeMirror secondType, Object second) {
    if (firstType.getKind().isPrimitive() == secondType.getKind().isPrimitive()) {
      return equal(firstType, first, second);
    }
    return isBox(firstType)
        ? Code.of("$L != null && $L", first, equal(secondType, first, second))
        : Code.of("$L != null && $L", second, equal(firstType, first, second));
  }

  /** Returns the condition, in a form that can stand as an operand of {@code &&}. */
  public Code equal(TypeMirror type, Object a, Object b) {
    return switch (kind(type)) {
      case NODE -> equalNodes(type, a, b);
      case NODE_LIST -> Code.of("$L.equalLists($L, $L)", match(type), a, b);
      case NODE_OPTION -> Code.of("$L.equal($L.orElse(null), $L.orElse(null))", match(type), a, b);
      case NESTED_NODES -> Code.of("$L.equal($L, $L, $L)", container(type), match(type), a, b);
      default -> attributesEqual(type, a, b);
    };
  }

  /**
   * Where the root is wider than the sorts, as {@code Object} is, attributes can have that type.
   */
  private Code equalNodes(TypeMirror type, Object a, Object b) {
    Code asNodes = Code.of("$L.equal($L, $L)", match(type), a, b);
    Code first = irOf(type).nodeTest(type, a);
    Code second = irOf(type).nodeTest(type, b);
    return first == null || second == null
        ? asNodes
        : Code.of("($L ? $L && $L : $L)", first, second, asNodes, attributesEqual(type, a, b));
  }

  private Code nodeHash(TypeMirror type, Object value) {
    Code asNode = Code.of("$L.hash($L)", match(type), value);
    Code isNode = irOf(type).nodeTest(type, value);
    return isNode == null
        ? asNode
        : Code.of("($L ? $L : $L)", isNode, asNode, attributeHash(type, value));
  }

  private Code container(TypeMirror type) {
    return Objects.requireNonNull(irOf(type).containerOf(type));
  }

  /** Like {@link #equal}, for a type that holds no nodes. */
  public static Code attributesEqual(TypeMirror type, Object a, Object b) {
    return switch (attributeKind(type)) {
      case BOOLEAN, INTEGER -> Code.of("$L == $L", a, b);
      case FLOAT -> Code.of("$T.compare($L, $L) == 0", Double.class, a, b);
      default ->
          mayHoldArray(type)
              ? Code.of("$T.equal($L, $L)", Engine.VALUES, a, b)
              : Code.of("$T.equals($L, $L)", Objects.class, a, b);
    };
  }

  private static boolean mayHoldArray(TypeMirror type) {
    return JavaTypes.mentions(
        type,
        part ->
            switch (part.getKind()) {
              case ARRAY -> true;
              case WILDCARD -> ((WildcardType) part).getExtendsBound() == null;
              case DECLARED ->
                  isRaw((DeclaredType) part)
                      || Stream.of(Object.class, Serializable.class, Cloneable.class)
                          .anyMatch(supertype -> JavaTypes.is(part, supertype));
              default -> false;
            });
  }

  private static boolean isRaw(DeclaredType type) {
    return type.getTypeArguments().size() < JavaTypes.element(type).getTypeParameters().size();
  }

  /** Returns a hash that agrees with {@link #repeated}. */
  public Code hash(TypeMirror type, Object value) {
    return switch (kind(type)) {
      case NODE -> nodeHash(type, value);
      case NODE_LIST -> Code.of("$T.hash($L, $L)", Engine.VALUES, match(type), value);
      case NODE_OPTION -> Code.of("$L.hash($L.orElse(null))", match(type), value);
      case NESTED_NODES -> Code.of("$L.hash($L, $L)", container(type), match(type), value);
      default -> attributeHash(type, value);
    };
  }

  /** Returns one hash for several, or zero for none. */
  public static Code combined(List<Code> hashes) {
    Code all = hashes.isEmpty() ? Code.of("0") : hashes.get(0);
    for (int i = 1; i < hashes.size(); i++) {
      all = Code.of(i == 1 ? "$L * 92821 + $L" : "($L) * 92821 + $L", all, hashes.get(i));
    }
    return all;
  }

  /** Returns a hash that agrees with {@link #attributesEqual}. */
  public static Code attributeHash(TypeMirror type, Object value) {
    return switch (attributeKind(type)) {
      case BOOLEAN -> Code.of("$T.hashCode($L)", Boolean.class, value);
      case ARRAY -> Code.of("$T.deepHash($L)", Engine.VALUES, value);
      default -> Code.of("$T.hash($L)", Engine.VALUES, value);
    };
  }
}
