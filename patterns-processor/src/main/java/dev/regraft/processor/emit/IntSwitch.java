package dev.regraft.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeSpec;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;

/** A method that switches on its first parameter, split into several if it would grow too large. */
final class IntSwitch {
  private static final int METHOD_WEIGHT = 2000;
  private static final int LABELS = 400;

  private record Arm(int first, int count, CodeBlock value, int weight) {}

  private final MethodSpec head;
  private final IntFunction<String> label;
  private final CodeBlock otherwise;
  private final List<Arm> arms = new ArrayList<>();

  /**
   * Starts a method.
   *
   * @param head the method without a body
   * @param label gives the constant for a number
   * @param otherwise what follows {@code default ->}
   */
  IntSwitch(MethodSpec.Builder head, IntFunction<String> label, CodeBlock otherwise) {
    this.label = label;
    this.head = head.build();
    this.otherwise = otherwise;
  }

  /** Starts a method for which every number must have an arm. */
  static IntSwitch total(MethodSpec.Builder head, IntFunction<String> label) {
    return new IntSwitch(
        head,
        label,
        CodeBlock.of(
            "throw new $T($N)", IndexOutOfBoundsException.class, head.build().parameters().get(0)));
  }

  /** Adds the value for {@code count} numbers from {@code first} on, above all added so far. */
  void add(int first, int count, CodeBlock value, int weight) {
    for (int done = 0; done < count; done += LABELS) {
      int labels = Math.min(LABELS, count - done);
      arms.add(new Arm(first + done, labels, value, weight + 4 * labels));
    }
  }

  void add(int first, int count, Code value) {
    add(first, count, value.render(), value.weight());
  }

  void addTo(TypeSpec.Builder type) {
    List<List<Arm>> chunks = new ArrayList<>(List.of(new ArrayList<>()));
    int weight = 0;
    for (Arm arm : arms) {
      if (weight > 0 && weight + arm.weight > METHOD_WEIGHT) {
        chunks.add(new ArrayList<>());
        weight = 0;
      }
      chunks.get(chunks.size() - 1).add(arm);
      weight += arm.weight;
    }
    if (chunks.size() == 1) {
      type.addMethod(head.toBuilder().addCode(body(arms)).build());
      return;
    }
    String selector = head.parameters().get(0).name();
    String arguments =
        head.parameters().stream().map(ParameterSpec::name).collect(Collectors.joining(", "));
    MethodSpec.Builder dispatch = head.toBuilder();
    Identifiers names = new Identifiers(Set.of());
    List<MethodSpec> parts = new ArrayList<>();
    for (int i = 0; i < chunks.size(); i++) {
      String first = label.apply(chunks.get(i).get(0).first).replaceFirst("^OP_", "");
      String name = names.fresh(head.name() + "From" + Names.ofConstant(first));
      if (i + 1 < chunks.size()) {
        dispatch.beginControlFlow(
            "if ($L < $L)", selector, label.apply(chunks.get(i + 1).get(0).first));
        dispatch.addStatement("return $L($L)", name, arguments).endControlFlow();
      } else {
        dispatch.addStatement("return $L($L)", name, arguments);
      }
      parts.add(
          MethodSpec.methodBuilder(name)
              .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
              .returns(head.returnType())
              .addParameters(head.parameters())
              .addExceptions(head.exceptions())
              .addCode(body(chunks.get(i)))
              .build());
    }
    type.addMethod(dispatch.build()).addMethods(parts);
  }

  private CodeBlock body(List<Arm> chunk) {
    CodeBlock.Builder code = CodeBlock.builder();
    if (chunk.isEmpty()) {
      return code.addStatement(
              otherwise.toString().startsWith("throw ") ? "$L" : "return $L", otherwise)
          .build();
    }
    code.add("return switch ($N) {\n", head.parameters().get(0)).indent();
    for (Arm arm : chunk) {
      String labels =
          IntStream.range(arm.first, arm.first + arm.count)
              .mapToObj(label)
              .collect(Collectors.joining(", "));
      code.addStatement("case $L -> $L", labels, arm.value);
    }
    return code.addStatement("default -> $L", otherwise).unindent().add("};\n").build();
  }
}
