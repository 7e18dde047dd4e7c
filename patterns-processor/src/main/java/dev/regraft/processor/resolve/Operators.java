package dev.regraft.processor.resolve;

import static java.util.Objects.requireNonNull;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.Code;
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
    return typed(Code.of("($L$L)", syntax.operator(), operand.code()), promoted(kind, kind));
  }

  Term binary(ExprSyntax.Binary syntax, Term left, Term right) {
    String operator = syntax.operator();
    TypeKind a = JavaTypes.unboxed(left.type());
    TypeKind b = JavaTypes.unboxed(right.type());
    Code code = Code.of("($L $L $L)", left.code(), operator, right.code());
    if (operator.equals("==") || operator.equals("!=")) {
      Code equal = equal(left, right, syntax.span());
      boolean plain = equal.equals(Code.of("$L == $L", left.code(), right.code()));
      return typed(
          plain ? code : Code.of(operator.equals("==") ? "($L)" : "(!($L))", equal),
          TypeKind.BOOLEAN);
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
          case "&", "|", "^" -> logical || integral ? promoted(a, b) : TypeKind.NONE;
          case "<", "<=", ">", ">=" -> numeric ? TypeKind.BOOLEAN : TypeKind.NONE;
          case "<<", ">>", ">>>" -> integral ? promoted(a, a) : TypeKind.NONE;
          default -> numeric ? promoted(a, b) : TypeKind.NONE;
        };
    if (result == TypeKind.NONE) {
      throw undefined(operator, syntax.span(), left, right);
    }
    return typed(code, result);
  }

  Code equal(Term left, Term right, Span span) {
    TypeMirror a = left.type();
    TypeMirror b = right.type();
    Code plain = Code.of("$L == $L", left.code(), right.code());
    if (a.getKind().isPrimitive() || b.getKind().isPrimitive()) {
      TypeKind first = JavaTypes.unboxed(a);
      TypeKind second = JavaTypes.unboxed(b);
      if (first == second || (JavaTypes.isNumeric(first) && JavaTypes.isNumeric(second))) {
        return plain;
      }
      // An object and a literal compare as they do in a pattern.
      Term object = a.getKind().isPrimitive() ? right : left;
      Term primitive = a.getKind().isPrimitive() ? left : right;
      if (object.type().getKind() == TypeKind.DECLARED
          && !scope.ir.isNode(object.type())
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

  Term cast(ExprSyntax.Cast syntax, Term operand) {
    if (!JavaTypes.isNumeric(JavaTypes.unboxed(operand.type()))) {
      throw undefined("a cast", syntax.span(), operand);
    }
    Term unboxed =
        Conversions.cast(operand, scope.java.primitive(JavaTypes.unboxed(operand.type())));
    TypeMirror type = scope.java.primitive(syntax.kind());
    return Term.of(Conversions.cast(unboxed, type).code(), type);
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

  Term conditional(Term condition, Term then, Term otherwise, Span span) {
    TypeMirror type = common(then.type(), otherwise.type());
    Conversions conversions = new Conversions(scope);
    Term first = type == null ? null : conversions.assign(then, type);
    Term second = type == null ? null : conversions.assign(otherwise, type);
    if (type == null || first == null || second == null) {
      throw undefined("?:", span, then, otherwise);
    }
    return new Term(
        new Result.Conditional(
            condition.result(),
            Conversions.cast(first, type).result(),
            Conversions.cast(second, type).result(),
            type),
        then.nullable() || otherwise.nullable());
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
    } else if (scope.ir.isNode(a) && scope.ir.isNode(b)) {
      TypeMirror common = scope.ir.commonType(a, b);
      TypeMirror visible = scope.viewpoint.sees(common) ? common : scope.ir.nodeType();
      scope.viewpoint.use(visible);
      return visible;
    }
    for (Class<?> container : List.of(List.class, Optional.class)) {
      TypeMirror firstItem = java.contentOf(a, container);
      TypeMirror secondItem = java.contentOf(b, container);
      if (firstItem != null
          && secondItem != null
          && scope.ir.isNode(firstItem)
          && scope.ir.isNode(secondItem)) {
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

  private Term typed(Code code, TypeKind kind) {
    return Term.of(code, scope.java.primitive(kind));
  }

  private Problem undefined(String operator, Span span, Term... operands) {
    boolean onNodes = Stream.of(operands).anyMatch(term -> scope.ir.isNode(term.type()));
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
