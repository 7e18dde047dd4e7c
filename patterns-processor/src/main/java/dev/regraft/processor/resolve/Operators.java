package dev.regraft.processor.resolve;

import static java.util.Objects.requireNonNull;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.parse.ExprSyntax;
import dev.regraft.processor.rule.Result;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Types Java's operators. The one difference is that {@code ==} on objects means equals. */
record Operators(SetScope scope) {
  Term unary(ExprSyntax.Unary syntax, Term operand) {
    TypeKind kind = JavaTypes.unboxed(operand.type());
    boolean fits =
        switch (syntax.operator()) {
          case "!" -> kind == TypeKind.BOOLEAN;
          case "~" -> JavaTypes.isIntegral(kind);
          default -> JavaTypes.isNumeric(kind);
        };
    if (!fits) {
      throw undefined(syntax.operator(), syntax.span(), operand);
    }
    Object known = Constants.of(operand);
    TypeKind result = promoted(kind, kind);
    return typed(
        Code.of("($L$L)", syntax.operator(), operand.code()),
        result,
        known == null ? null : Constants.unary(syntax.operator(), known, result));
  }

  Term binary(ExprSyntax.Binary syntax, Term left, Term right) {
    String operator = syntax.operator();
    TypeKind a = JavaTypes.unboxed(left.type());
    TypeKind b = JavaTypes.unboxed(right.type());
    Code code = Code.of("($L $L $L)", left.code(), operator, right.code());
    TypeKind promoted = promoted(a, isShift(operator) ? a : b);
    if (operator.equals("==") || operator.equals("!=")) {
      Code equal = equal(left, right, syntax.span());
      boolean plain = equal.equals(Code.of("$L == $L", left.code(), right.code()));
      return typed(
          plain ? code : Code.of(operator.equals("==") ? "($L)" : "(!($L))", equal),
          TypeKind.BOOLEAN,
          folded(operator, left, right, promoted));
    }
    if (syntax.continuesRow()) {
      // Parentheses around each step of a long row would overflow the compiler's stack.
      code = left.code().bare().followedBy(Code.of(" $L $L", operator, right.code())).enclosed();
    }
    if (operator.equals("+")
        && (JavaTypes.is(left.type(), String.class) || JavaTypes.is(right.type(), String.class))) {
      return Term.of(code, scope.java.declared(String.class));
    }
    boolean logical = a == TypeKind.BOOLEAN && b == TypeKind.BOOLEAN;
    boolean numeric = JavaTypes.isNumeric(a) && JavaTypes.isNumeric(b);
    boolean integral = JavaTypes.isIntegral(a) && JavaTypes.isIntegral(b);
    TypeKind result =
        switch (operator) {
          case "&&", "||" -> logical ? TypeKind.BOOLEAN : TypeKind.NONE;
          case "&", "|", "^" -> logical || integral ? promoted : TypeKind.NONE;
          case "<", "<=", ">", ">=" -> numeric ? TypeKind.BOOLEAN : TypeKind.NONE;
          case "<<", ">>", ">>>" -> integral ? promoted : TypeKind.NONE;
          default -> numeric ? promoted : TypeKind.NONE;
        };
    if (result == TypeKind.NONE) {
      throw undefined(operator, syntax.span(), left, right);
    }
    return typed(code, result, folded(operator, left, right, promoted));
  }

  static boolean isShift(String operator) {
    return operator.startsWith("<<") || operator.startsWith(">>");
  }

  private static @Nullable Object folded(String operator, Term left, Term right, TypeKind kind) {
    Object a = Constants.of(left);
    Object b = Constants.of(right);
    return a == null || b == null ? null : Constants.binary(operator, a, b, kind);
  }

  Code equal(Term left, Term right, Span span) {
    TypeMirror a = left.type();
    TypeMirror b = right.type();
    Code plain = Code.of("$L == $L", left.code(), right.code());
    if (a.getKind().isPrimitive() || b.getKind().isPrimitive()) {
      TypeKind first = JavaTypes.unboxed(a);
      TypeKind second = JavaTypes.unboxed(b);
      if (first == second || (JavaTypes.isNumeric(first) && JavaTypes.isNumeric(second))) {
        return a.getKind().isPrimitive() && b.getKind().isPrimitive()
            ? plain
            : equalUnlessNull(left, right, plain);
      }
      // An object and a literal compare as they do in a pattern.
      Term object = a.getKind().isPrimitive() ? right : left;
      Term primitive = a.getKind().isPrimitive() ? left : right;
      if (object.type().getKind() == TypeKind.DECLARED
          && !scope.isNode(object.type())
          && JavaTypes.unboxed(object.type()) == TypeKind.NONE
          && primitive.form() instanceof Result.Constant literal) {
        return new Literals(scope)
            .of(literal.value(), object.type(), span)
            .test()
            .apply(object.code());
      }
    } else if (a.getKind() == TypeKind.NULL || b.getKind() == TypeKind.NULL) {
      return plain;
    } else if (scope.equalities.comparable(a, b)) {
      return JavaTypes.isEnum(a) && JavaTypes.same(a, b)
          ? plain
          : scope.equalities.equal(a, left.code(), right.code());
    }
    throw undefined("==", span, left, right);
  }

  /** Compares a box with a primitive. As with {@code equals}, null is unequal to every value. */
  private static Code equalUnlessNull(Term left, Term right, Code plain) {
    Term box = left.type().getKind().isPrimitive() ? right : left;
    return left.isAtom() && right.isAtom()
        ? Code.of("$L != null && $L", box.code(), plain)
        : Code.of(
            "$T.equalUnboxed($L, $L)", Engine.VALUES, left.code().bare(), right.code().bare());
  }

  Term cast(ExprSyntax.Cast syntax, Term operand) {
    JavaTypes java = scope.java;
    TypeMirror type = java.primitive(syntax.kind());
    TypeKind from = JavaTypes.unboxed(operand.type());
    Term source;
    if (from == syntax.kind()
        || (JavaTypes.isNumeric(from) && JavaTypes.isNumeric(syntax.kind()))) {
      source = Conversions.cast(operand, java.primitive(from));
    } else if (operand.type().getKind() == TypeKind.DECLARED
        && java.types.isAssignable(java.boxed(type), operand.type())) {
      source = Conversions.cast(operand, java.boxed(type));
    } else {
      throw undefined("a cast to " + type, syntax.span(), operand);
    }
    Object known = Constants.of(operand);
    return typed(
        Conversions.cast(source, type).code(),
        syntax.kind(),
        known == null ? null : Constants.cast(known, syntax.kind()));
  }

  Term index(ExprSyntax.Indexed syntax, Term array, Term index) {
    TypeKind kind = JavaTypes.unboxed(index.type());
    if (array.type().getKind() != TypeKind.ARRAY
        || !JavaTypes.isIntegral(kind)
        || kind == TypeKind.LONG) {
      throw undefined("[]", syntax.span(), array, index);
    }
    return Term.of(
        Code.of("$L[$L]", array.code(), index.code()),
        ((ArrayType) array.type()).getComponentType());
  }

  Term conditional(Term condition, Term then, Term otherwise, @Nullable Slot expected, Span span) {
    TypeMirror type = conditionalType(then, otherwise, expected);
    Term first = type == null ? null : arm(then, type);
    Term second = type == null ? null : arm(otherwise, type);
    if (type == null || first == null || second == null) {
      throw undefined("?:", span, then, otherwise);
    }
    if (Constants.of(condition) instanceof Boolean truth
        && Constants.of(first) != null
        && Constants.of(second) != null) {
      Code code = Code.of("($L ? $L : $L)", condition.code(), first.code(), second.code());
      return typed(code, type.getKind(), Constants.of(truth ? first : second));
    }
    return new Term(
        new Result.Conditional(condition.result(), first.result(), second.result(), type),
        !type.getKind().isPrimitive() && (then.nullable() || otherwise.nullable()));
  }

  private @Nullable Term arm(Term term, TypeMirror type) {
    Term assigned =
        Constants.fits(term, type.getKind()) ? term : new Conversions(scope).assign(term, type);
    return assigned == null ? null : Conversions.cast(assigned, type);
  }

  /** Follows section 15.25 of the Java Language Specification. */
  private @Nullable TypeMirror conditionalType(Term then, Term otherwise, @Nullable Slot expected) {
    JavaTypes java = scope.java;
    TypeKind first = JavaTypes.unboxed(then.type());
    TypeKind second = JavaTypes.unboxed(otherwise.type());
    if (Constants.fits(otherwise, first) || (first == TypeKind.SHORT && second == TypeKind.BYTE)) {
      return java.primitive(first);
    }
    if (Constants.fits(then, second) || (first == TypeKind.BYTE && second == TypeKind.SHORT)) {
      return java.primitive(second);
    }
    TypeMirror common = common(then.type(), otherwise.type());
    if (common != null) {
      return common;
    }
    if (expected != null
        && arm(then, expected.type()) != null
        && arm(otherwise, expected.type()) != null) {
      return expected.type();
    }
    // A node beside a plain value is a slip, and is better reported here than at its use.
    return scope.isNode(then.type()) || scope.isNode(otherwise.type())
        ? null
        : java.declared(Object.class);
  }

  /** Returns the type that holds the values of two others, or null. */
  @Nullable TypeMirror common(TypeMirror a, TypeMirror b) {
    JavaTypes java = scope.java;
    TypeKind first = JavaTypes.unboxed(a);
    TypeKind second = JavaTypes.unboxed(b);
    if (JavaTypes.same(a, b)) {
      return a;
    } else if (a.getKind() == TypeKind.NULL || b.getKind() == TypeKind.NULL) {
      return java.boxed(a.getKind() == TypeKind.NULL ? b : a);
    } else if (first != TypeKind.NONE && first == second) {
      return java.primitive(first);
    } else if (JavaTypes.isNumeric(first) && JavaTypes.isNumeric(second)) {
      return java.primitive(promoted(first, second));
    }
    IrModel ir = scope.commonIr(a, b);
    if (ir != null) {
      TypeMirror common = ir.commonType(a, b);
      TypeMirror visible = scope.viewpoint.sees(common) ? common : ir.nodeType();
      scope.viewpoint.use(visible);
      return visible;
    }
    for (Class<?> container : List.of(List.class, Optional.class)) {
      TypeMirror firstItem = java.contentOf(a, container);
      TypeMirror secondItem = java.contentOf(b, container);
      if (firstItem != null
          && secondItem != null
          && scope.commonIr(firstItem, secondItem) != null) {
        return java.declared(container, requireNonNull(common(firstItem, secondItem)));
      }
    }
    return java.types.isAssignable(a, b) ? b : java.types.isAssignable(b, a) ? a : null;
  }

  private static TypeKind promoted(TypeKind a, TypeKind b) {
    for (TypeKind wide :
        List.of(TypeKind.BOOLEAN, TypeKind.DOUBLE, TypeKind.FLOAT, TypeKind.LONG)) {
      if (a == wide || b == wide) {
        return wide;
      }
    }
    return TypeKind.INT;
  }

  private Term typed(Code code, TypeKind kind, @Nullable Object constant) {
    TypeMirror type = scope.java.primitive(kind);
    return constant == null
        ? Term.of(code, type)
        : Term.of(new Result.Constant(constant, code, type));
  }

  private Problem undefined(String operator, Span span, Term... operands) {
    boolean onNodes = Stream.of(operands).anyMatch(term -> scope.isNode(term.type()));
    return Problem.at(
        span,
        Tag.TYPE_MISMATCH,
        "%s is not defined on %s%s"
            .formatted(
                operator,
                Stream.of(operands)
                    .map(term -> Names.ofType(term.type()))
                    .collect(Collectors.joining(" and ")),
                onNodes
                    ? "; bind a node's value in the pattern, and build nodes with operations"
                    : "; convert an operand, or call a method"));
  }
}
