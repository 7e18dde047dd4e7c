package dev.regraft.processor.resolve;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.parse.PatternSyntax;
import dev.regraft.processor.rule.Pattern;
import dev.regraft.processor.rule.Result;
import java.math.BigInteger;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Resolves literals and constants in patterns against the type of an attribute. */
record Literals(SetScope scope) {
  Pattern.Literal of(Object literal, TypeMirror type, Span span) {
    checkSign(literal, type, span);
    TypeKind kind = JavaTypes.unboxed(type);
    if (kind != TypeKind.NONE) {
      Object value = convert(literal, kind);
      if (value == null) {
        throw mismatch(span, type);
      }
      boolean boxed = !type.getKind().isPrimitive();
      return pattern(
          value,
          subject ->
              boxed
                  ? Code.of("$L != null && $L", subject, primitiveTest(subject, value))
                  : primitiveTest(subject, value));
    }
    JavaTypes java = scope.java;
    if (java.isSubclass(java.boxed(java.typeOf(literal)), type)) {
      return boxedLiteral(literal);
    }
    Term made =
        new Conversions(scope).throughFactory(Conversions.literal(java, literal), type, span);
    if (made == null || scope.ir.isNode(type)) {
      throw mismatch(span, type);
    }
    return new Pattern.Literal(
        null, made.code(), subject -> Code.of("$L.equals($L)", made.code(), subject));
  }

  /** Returns a literal as a value of a primitive type, or null if that would change it. */
  static @Nullable Object convert(Object literal, TypeKind kind) {
    if (literal instanceof Boolean || literal instanceof Character) {
      return kind == (literal instanceof Boolean ? TypeKind.BOOLEAN : TypeKind.CHAR)
          ? literal
          : null;
    }
    if (!(literal instanceof Number number)) {
      return null;
    }
    if (literal instanceof Double || literal instanceof Float) {
      return switch (kind) {
        case DOUBLE -> Double.valueOf(number.doubleValue());
        case FLOAT -> isInFloatRange(number) ? Float.valueOf(number.floatValue()) : null;
        default -> null;
      };
    }
    long whole = number.longValue();
    Number converted =
        switch (kind) {
          case BYTE -> Byte.valueOf((byte) whole);
          case SHORT -> Short.valueOf((short) whole);
          case INT -> Integer.valueOf((int) whole);
          case LONG -> Long.valueOf(whole);
          case FLOAT -> Float.valueOf((float) whole);
          case DOUBLE -> Double.valueOf((double) whole);
          default -> null;
        };
    return converted != null && converted.longValue() == whole ? converted : null;
  }

  /** Returns false for a number that would round to zero or to an infinity. */
  private static boolean isInFloatRange(Number number) {
    float narrow = number.floatValue();
    return (narrow != 0 && !Float.isInfinite(narrow)) || narrow == number.doubleValue();
  }

  /** Warns of a literal such as {@code 0xFFFFFFFF} that is widened to this type, and so is -1. */
  void checkSign(Object literal, TypeMirror type, Span span) {
    if (!(literal instanceof Integer value) || value >= 0 || !span.text().matches("0[xXbB]\\w+")) {
      return;
    }
    TypeKind kind = JavaTypes.unboxed(type);
    if (kind == TypeKind.LONG
        || JavaTypes.isFloating(kind)
        || JavaTypes.is(type, BigInteger.class)) {
      scope.warnings.add(
          Problem.at(
              span,
              Tag.SIGN_EXTENSION,
              "%s is an int, so as a %s it means %d; write %sL for %d, or else %d"
                  .formatted(
                      span.text(),
                      Names.ofType(type),
                      value,
                      span.text(),
                      Integer.toUnsignedLong(value),
                      value)));
    }
  }

  private static Code primitiveTest(Code subject, Object value) {
    if (value instanceof Boolean truth) {
      return Code.of(truth ? "$L" : "!$L", subject);
    }
    return value instanceof Double || value instanceof Float
        ? Code.of("$T.compare($L, $L) == 0", value.getClass(), subject, Code.literal(value))
        : Code.of("$L == $L", subject, Code.literal(value));
  }

  /** For a field such as {@code Object value}, where numbers match across widths. */
  private static Pattern.Literal boxedLiteral(Object literal) {
    if (literal instanceof Double || literal instanceof Float) {
      Code value = Code.literal(((Number) literal).doubleValue());
      // Two doubles may round to one float, so these are not known to exclude each other.
      return new Pattern.Literal(
          null, value, subject -> Code.of("$T.isFloat($L, $L)", Engine.VALUES, subject, value));
    }
    if (literal instanceof Number number) {
      Long value = number.longValue();
      return pattern(
          value,
          subject -> Code.of("$T.isInteger($L, $L)", Engine.VALUES, subject, Code.literal(value)));
    }
    Code value = Code.literal(literal);
    return pattern(
        literal,
        subject ->
            literal instanceof String
                ? Code.of("$L.equals($L)", value, subject)
                : Code.of("$T.equals($L, $L)", Objects.class, subject, value));
  }

  private static Pattern.Literal pattern(Object value, UnaryOperator<Code> test) {
    return new Pattern.Literal(value, Code.literal(value), test);
  }

  Pattern constant(PatternSyntax.Named named, TypeMirror type) {
    Term constant =
        new ExprResolver(scope, new Pattern.Any(), Map.of(), Map.of())
            .resolve(named.asExpression(), Slot.of(type));
    if (constant.form() instanceof Result.Constant known && !JavaTypes.isEnum(constant.type())) {
      Pattern.Literal literal = of(known.value(), type, named.span());
      return new Pattern.Literal(
          literal.key(), naming(constant, literal, type, named.span()), literal.test());
    }
    if (constant.code().holes().findAny().isPresent()
        || !scope.equalities.comparable(type, constant.type())) {
      throw mismatch(named.span(), type);
    }
    if (constant.form() instanceof Result.Constant known) {
      return new Pattern.Literal(
          Pattern.EnumKey.of(constant.type(), known.value().toString()),
          constant.code(),
          subject -> Code.of("$L == $L", subject, constant.code()));
    }
    return new Pattern.Literal(
        null, constant.code(), subject -> scope.equalities.equal(type, subject, constant.code()));
  }

  /** Generated code must name a constant, or an incremental build would miss a change to it. */
  private Code naming(Term constant, Pattern.Literal literal, TypeMirror type, Span span) {
    TypeKind kind = JavaTypes.unboxed(type);
    if (kind != TypeKind.NONE) {
      return Code.of("($T) $L", scope.java.primitive(kind), constant.code());
    }
    Term made =
        literal.key() == null ? new Conversions(scope).throughFactory(constant, type, span) : null;
    return made == null ? constant.code() : made.code();
  }

  private Problem mismatch(Span span, TypeMirror type) {
    return Problem.at(
        span,
        Tag.TYPE_MISMATCH,
        "%s is no value of the type %s that stands here%s"
            .formatted(
                span.text(),
                Names.ofType(type),
                scope.ir.isNode(type)
                    ? "; put the operation that holds it around it"
                    : "; write one, or bind a name and test it in a guard"));
  }
}
