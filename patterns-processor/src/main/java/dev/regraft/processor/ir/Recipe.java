package dev.regraft.processor.ir;

import dev.regraft.processor.java.Code;
import java.util.List;
import java.util.function.Function;
import javax.lang.model.type.TypeMirror;

/**
 * One way to make an object of a class from the values of its fields.
 *
 * @param type the static type of what it makes
 * @param call gives the expression that makes it, for the code of each field's value
 * @param setters the calls to make on it afterwards, each from the dot on
 * @param needed the optional fields whose content it takes. If one is empty, it passes null
 * @param checked the fields that the object may turn out not to have as they were given
 */
public record Recipe(
    TypeMirror type,
    Function<Function<String, Code>, Code> call,
    Function<Function<String, Code>, List<Code>> setters,
    List<String> needed,
    List<String> checked) {}
