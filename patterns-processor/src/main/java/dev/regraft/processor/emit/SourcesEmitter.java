package dev.regraft.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.rule.CheckedRule;
import dev.regraft.processor.rule.Extractor;
import dev.regraft.processor.rule.Pattern;
import dev.regraft.processor.rule.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;

/** Writes what tools ask about rules into a nested class, which a plain run never loads. */
final class SourcesEmitter {
  /** Well below what one string constant may hold in a class file. */
  private static final int STRING_PIECE = 16_000;

  private final JavaTypes java;
  private final Statics statics;
  private final List<Extractor> extractors = new ArrayList<>();
  private final List<Object> words = new ArrayList<>();
  private final List<Code> literals = new ArrayList<>();

  SourcesEmitter(JavaTypes java, Statics statics) {
    this.java = java;
    this.statics = statics;
  }

  void addTo(TypeSpec.Builder matcher, List<CheckedRule> rules) {
    ClassName name = statics.matcher.nestedClass(statics.matcher.simpleName() + "Sources");
    TypeSpec.Builder sources =
        TypeSpec.classBuilder(name).addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL);
    IntSwitch source =
        IntSwitch.total(sourceMethod().addModifiers(Modifier.STATIC), Integer::toString);
    for (int rule = 0; rule < rules.size(); rule++) {
      CodeBlock code = source(rules.get(rule));
      source.add(rule, 1, code, 30 + 12 * literals.size());
    }
    source.addTo(sources);
    matcher.addMethod(forwarding(sourceMethod(), CodeBlock.of("$T.source(rule)", name)));
    if (!extractors.isEmpty()) {
      IntSwitch extract =
          IntSwitch.total(extractMethod().addModifiers(Modifier.STATIC), Integer::toString);
      for (int number = 0; number < extractors.size(); number++) {
        sources.addMethod(extraction(extractors.get(number), "extract" + number));
        extract.add(number, 1, Code.of("extract$L(subject)", number));
      }
      extract.addTo(sources);
      matcher.addMethod(
          forwarding(extractMethod(), CodeBlock.of("$T.extract(extractor, subject)", name)));
    }
    matcher.addType(sources.build());
  }

  private static MethodSpec forwarding(MethodSpec.Builder head, CodeBlock call) {
    return head.addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC)
        .addStatement("return $L", call)
        .build();
  }

  private static MethodSpec.Builder sourceMethod() {
    return MethodSpec.methodBuilder("source")
        .returns(Engine.RULE_SOURCE)
        .addParameter(int.class, "rule");
  }

  private static MethodSpec.Builder extractMethod() {
    return MethodSpec.methodBuilder("extract")
        .returns(Object[].class)
        .addParameter(int.class, "extractor")
        .addParameter(Object.class, "subject")
        .addException(Exception.class);
  }

  /** Gives the whole value, and after it the components of a record. */
  private MethodSpec extraction(Extractor extractor, String name) {
    TypeMirror subject = java.types.erasure(java.boxed(extractor.subject()));
    List<Code> values = new ArrayList<>();
    if (extractor.kind() != Extractor.Kind.TEST) {
      values.add(extractor.unwrap("value"));
      for (Extractor.Component component : extractor.components()) {
        if (statics.viewpoint.sees(component.type())) {
          values.add(Code.of("$L.$L()", extractor.unwrap("value"), component.name()));
        }
      }
    }
    return MethodSpec.methodBuilder(name)
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
        .returns(Object[].class)
        .addParameter(Object.class, "subject")
        .addException(Exception.class)
        .beginControlFlow("if (!(subject instanceof $T))", subject)
        .addStatement("return null")
        .endControlFlow()
        .addStatement(
            "$T value = $L",
            extractor.returned(),
            extractor.call(Code.of("(($T) subject)", subject)).render())
        .addStatement(
            "return $L ? new $T[] {$L} : null",
            extractor.succeeded("value").render(),
            Object.class,
            Code.join(", ", values).render())
        .build();
  }

  private CodeBlock source(CheckedRule rule) {
    words.clear();
    literals.clear();
    List<Pattern> patterns = rule.variants().stream().map(Variant::pattern).toList();
    write(patterns.size() == 1 ? patterns.get(0) : new Pattern.Or(patterns));
    String shape = words.stream().map(Object::toString).collect(Collectors.joining(" "));
    CodeBlock.Builder code = CodeBlock.builder();
    code.add(
        "new $T(\nnew $T($L, $S, $S, $L),\n$L",
        Engine.RULE_SOURCE,
        Engine.RULE_INFO,
        string(rule.name()),
        rule.owner().getQualifiedName(),
        rule.place(),
        string(rule.span().text()),
        string(shape));
    for (Code literal : literals) {
      code.add(
          ", ($T) $L",
          Object.class,
          Code.of("($L)", literal).render(hole -> statics.hoisted((Code.Hoisted) hole)));
    }
    return code.add(")").build();
  }

  private static CodeBlock string(String text) {
    if (text.length() <= STRING_PIECE) {
      return Code.literal(text).render();
    }
    CodeBlock.Builder code = CodeBlock.builder().add("$T.join($S", String.class, "");
    for (int start = 0; start < text.length(); start += STRING_PIECE) {
      code.add(
          ",\n$L", string(text.substring(start, Math.min(text.length(), start + STRING_PIECE))));
    }
    return code.add(")").build();
  }

  /** Writes the notation that the engine's {@code RuleSource} reads. */
  private void write(Pattern pattern) {
    if (pattern instanceof Pattern.Node node) {
      add(node.anyOrder() ? "op[]" : "op", node.ops().size());
      words.addAll(node.ops());
      add(node.parts().size());
      for (Pattern.Part part : node.parts()) {
        add(part.field());
        write(part.pattern());
      }
      return;
    } else if (pattern instanceof Pattern.Bind bind) {
      add("bind", bind.name());
    } else if (pattern instanceof Pattern.Literal literal) {
      add("is", indexIn(literals, literal.value(), literal.value()::equals));
    } else if (pattern instanceof Pattern.Extract extract) {
      Extractor extractor = extract.extractor();
      int number =
          indexIn(extractors, extractor, other -> other.method().equals(extractor.method()));
      add("@", extractor.name(), number, extract.outputs().size() + (extract.spread() ? 1 : 0));
      if (extract.spread()) {
        add("_");
      }
    } else if (pattern instanceof Pattern.Or || pattern instanceof Pattern.Sequence) {
      add(pattern instanceof Pattern.Or ? "or" : "list", pattern.inside().size());
    } else if (pattern instanceof Pattern.Unordered list) {
      add("pick", list.items().size());
    } else if (pattern instanceof Pattern.Chained chain) {
      add("chain", chain.op(), chain.items().size());
    } else {
      add(
          pattern instanceof Pattern.Any
              ? "_"
              : pattern.getClass().getSimpleName().toLowerCase(Locale.ROOT));
    }
    pattern.inside().forEach(this::write);
    if ((pattern instanceof Pattern.Unordered list && list.rest() == null)
        || (pattern instanceof Pattern.Chained chain && chain.rest() == null)) {
      add("-");
    }
  }

  private void add(Object... more) {
    words.addAll(List.of(more));
  }

  private static <T> int indexIn(List<T> list, T item, Predicate<T> same) {
    for (int i = 0; i < list.size(); i++) {
      if (same.test(list.get(i))) {
        return i;
      }
    }
    list.add(item);
    return list.size() - 1;
  }
}
