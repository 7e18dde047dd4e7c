package dev.regraft.processor.rule;

import com.palantir.javapoet.ClassName;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Names;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/**
 * A pattern function, as it is declared.
 *
 * @param parameters the matched node, and then the further ones
 * @param value the type that its rules give, out of any {@code Optional}
 */
public record Signature(
    ExecutableElement method, List<Parameter> parameters, TypeMirror value, boolean isOptional) {
  /** A parameter of a function. */
  public record Parameter(String name, TypeMirror type, boolean nullable) {}

  /** Returns the class that is generated for an interface of functions. */
  public static ClassName implementationOf(TypeElement functions) {
    return Names.generated(functions, "Impl");
  }

  /** Returns the code for the instance of an interface that belongs to the run. */
  public static Code instanceOf(TypeElement functions) {
    return Code.of("$T.of($L)", implementationOf(functions), Code.Given.MATCH);
  }

  public String name() {
    return Names.of(method);
  }

  /** Returns the type of the nodes that it takes. */
  public TypeMirror subject() {
    return parameters.get(0).type;
  }

  public List<Parameter> further() {
    return parameters.subList(1, parameters.size());
  }
}
