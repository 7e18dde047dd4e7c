package dev.regraft.processor.rule;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.NodeClass;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Viewpoint;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * An {@code @Extractor} method, a pattern function, or what takes the objects of a helper class
 * apart.
 *
 * @param method null for a helper
 * @param subject the type of its parameter
 * @param ops the operations that this type allows, if it is narrower than the IR
 * @param returned its return type
 * @param value the type of what it gives, out of its wrapper
 * @param components those of that type, if it is a record and no node
 */
public record Extractor(
    String name,
    @Nullable ExecutableElement method,
    TypeMirror subject,
    @Nullable Set<Op> ops,
    Kind kind,
    TypeMirror returned,
    TypeMirror value,
    List<Component> components) {
  /** How it says that it failed. */
  public enum Kind {
    TEST,
    /** It gives a primitive or the value of a function, so it cannot fail. */
    TOTAL,
    NULLABLE,
    OPTIONAL
  }

  /**
   * One of several values.
   *
   * @param field the field of a helper that it is, if it is not the component of a record
   */
  public record Component(String name, TypeMirror type, boolean nullable, @Nullable Field field) {
    public Component(String name, TypeMirror type, boolean nullable) {
      this(name, type, nullable, null);
    }

    public Code read(Object whole) {
      return field == null ? Code.of("$L.$L()", whole, name) : field.read(whole);
    }

    /** Returns whether it holds children of the node that holds the whole. */
    public boolean isChild() {
      return field != null && field.isChild();
    }
  }

  public static Extractor of(NodeClass helper) {
    return new Extractor(
        helper.name(),
        null,
        helper.type(),
        null,
        helper.isExtensible() ? Kind.NULLABLE : Kind.TOTAL,
        helper.type(),
        helper.type(),
        helper.fields().stream()
            .map(field -> new Component(field.name(), field.type(), field.isNullable(), field))
            .toList());
  }

  /** Returns an object that just the extractors which do the same have in common. */
  public Object key() {
    return method == null ? TypeName.get(subject) : method;
  }

  /** Returns the interface that it is a function of, or null if it is no function. */
  public @Nullable TypeElement functions() {
    return method == null || Viewpoint.isStatic(method) ? null : Viewpoint.ownerOf(method);
  }

  public Code call(Object argument) {
    TypeElement functions = functions();
    return call(argument, functions == null ? null : Signature.instanceOf(functions));
  }

  /** Like {@link #call}, for a place where there is no run whose instance a function could use. */
  public Code callAlone(Object argument) {
    TypeElement functions = functions();
    return call(
        argument,
        functions == null
            ? null
            : Code.of("new $T($L)", Signature.implementationOf(functions), argument));
  }

  private Code call(Object argument, @Nullable Code instance) {
    if (method == null) {
      ClassName exact = ClassName.get(JavaTypes.element(subject));
      Code whole = Code.of("$L", argument).uncheckedCast(subject);
      return kind == Kind.TOTAL
          ? whole
          : Code.of("($L.getClass() == $T.class ? $L : null)", whole, exact, whole);
    }
    Code owner =
        instance != null ? instance : Code.of("$T", ClassName.get(Viewpoint.ownerOf(method)));
    // Type arguments of nodes are not tracked, so a generic subject is passed raw.
    return TypeName.get(subject) instanceof ParameterizedTypeName generic
        ? Code.of(
            "($T) $L.$L(($T) $L)", returned, owner, Names.of(method), generic.rawType(), argument)
        : Code.of(
            "$L.$L($L)",
            owner,
            Names.of(method),
            isOverloaded(method) ? Code.of("($T) $L", subject, argument) : argument);
  }

  private static boolean isOverloaded(ExecutableElement method) {
    return requireNonNull(method.getEnclosingElement()).getEnclosedElements().stream()
        .anyMatch(other -> !other.equals(method) && Names.of(other).equals(Names.of(method)));
  }

  /** Returns the condition under which {@code result} of a call is a success. */
  public Code succeeded(Object result) {
    return switch (kind) {
      case TEST -> Code.of("$L", result);
      case TOTAL -> Code.of("true");
      case NULLABLE -> Code.of("$L != null", result);
      case OPTIONAL -> Code.of("$L.isPresent()", result);
    };
  }

  public Code unwrap(Object result) {
    return Code.of(kind == Kind.OPTIONAL ? "$L.orElseThrow()" : "$L", result);
  }
}
