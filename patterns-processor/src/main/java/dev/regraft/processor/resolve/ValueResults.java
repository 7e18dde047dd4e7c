package dev.regraft.processor.resolve;

import com.palantir.javapoet.ClassName;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.rule.Result;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Turns what a rule of a function or a scope rule gives into its value, or into null where the rule
 * declines.
 *
 * @param name what messages call the receiver of the value
 */
record ValueResults(SetScope scope, String name, TypeMirror valueType, boolean isOptional) {
  Term of(Term given, boolean mayDecline, Span span) {
    Term value = converted(unwrapped(given), span);
    if (mayDecline) {
      return value;
    } else if (!value.nullable()) {
      boolean isSure = value.type().getKind().isPrimitive() || value.result().isExactBuild();
      return isSure ? value : passedTo(Engine.VALUES, "promised", value);
    } else if (isOptional) {
      return passedTo(Engine.FUNCTION_TABLE, "orEmpty", value);
    }
    throw Problem.at(
        span,
        Tag.MAY_DECLINE,
        "~> promises a value, but this may be null or empty; write => so that the rule may decline");
  }

  private Term passedTo(ClassName owner, String method, Term value) {
    return Term.of(
        Code.of("$T.$L($L)", owner, method, value.code().bare()),
        scope.java.declared(Object.class));
  }

  private Term unwrapped(Term given) {
    JavaTypes java = scope.java;
    TypeMirror content = java.optionalContent(given.type());
    if (content == null || java.optionalContent(valueType) != null) {
      return given;
    }
    return new Term(
        content.getKind().isPrimitive()
            ? new Result.Java(
                Code.of("$T.orNull($L)", Engine.VALUES, given.code().bare()), java.boxed(content))
            : new Result.OrNull(given.result(), content),
        true);
  }

  /**
   * The engine hands values on as objects, so a number must end up in the very box that is read.
   */
  private Term converted(Term value, Span span) {
    JavaTypes java = scope.java;
    TypeKind wanted = JavaTypes.unboxed(valueType);
    TypeKind found = JavaTypes.unboxed(value.type());
    if (value.type().getKind() == TypeKind.NULL || (wanted != TypeKind.NONE && wanted == found)) {
      return value;
    }
    TypeMirror type = wanted == TypeKind.NONE ? valueType : java.primitive(wanted);
    Term converted = new Conversions(scope).convert(value, new Slot(type, true), span, name);
    if (wanted == TypeKind.NONE) {
      return converted;
    } else if (value.type().getKind().isPrimitive()) {
      return Conversions.cast(converted, type);
    }
    Result.Local box =
        new Result.Local("box", Integer.MAX_VALUE, Result.Local.Source.JAVA, value.type());
    Code widened = Code.of("($L == null ? null : ($T) ($T) $L)", box, java.boxed(type), type, box);
    return new Term(
        new Result.Let(box, value.result(), new Result.Java(widened, java.boxed(type))),
        value.nullable());
  }
}
