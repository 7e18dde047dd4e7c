package dev.regraft.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.regraft.processor.diagnostic.FileLines;
import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.rule.CheckedRule;
import dev.regraft.processor.rule.Extractor;
import dev.regraft.processor.rule.Pattern;
import dev.regraft.processor.rule.Variant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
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

  private static ClassName nameIn(ClassName matcher) {
    return matcher.nestedClass(matcher.simpleName() + "Sources");
  }

  void addTo(TypeSpec.Builder matcher) {
    ClassName name = nameIn(statics.matcher);
    TypeSpec.Builder sources =
        TypeSpec.classBuilder(name).addModifiers(Modifier.STATIC, Modifier.FINAL);
    IntSwitch source =
        IntSwitch.total(sourceMethod().addModifiers(Modifier.STATIC), Integer::toString);
    statics.parts.forEach(part -> addRules(part, source));
    source.addTo(sources);
    matcher.addMethod(forwarding(sourceMethod(), CodeBlock.of("$T.source(rule)", name)));
    if (!extractors.isEmpty()) {
      IntSwitch extract =
          IntSwitch.total(extractMethod().addModifiers(Modifier.STATIC), Integer::toString);
      Identifiers names = new Identifiers(Set.of());
      for (int number = 0; number < extractors.size(); number++) {
        Extractor extractor = extractors.get(number);
        String method = names.fresh("extract" + Names.capitalized(extractor.name()));
        sources.addMethod(extraction(extractor, method));
        extract.add(number, 1, Code.of("$L(subject)", method));
      }
      extract.addTo(sources);
      matcher.addMethod(
          forwarding(extractMethod(), CodeBlock.of("$T.extract(extractor, subject)", name)));
    }
    matcher.addType(sources.build());
    List<IrModel> irs = statics.parts.get(statics.parts.size() - 1).set().equalities().irs();
    if (irs.size() > 1) {
      matcher.addMethod(otherIrs(irs.subList(1, irs.size())));
    }
  }

  private static MethodSpec otherIrs(List<IrModel> irs) {
    return MethodSpec.methodBuilder("otherIrs")
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC)
        .returns(
            ParameterizedTypeName.get(
                ClassName.get(List.class),
                ParameterizedTypeName.get(
                    Engine.IR_TYPE, WildcardTypeName.subtypeOf(Object.class))))
        .addStatement(
            "return $T.of($L)",
            List.class,
            irs.stream()
                .map(ir -> CodeBlock.of("$T.INSTANCE", ir.descriptor()))
                .collect(CodeBlock.joining(",$W")))
        .build();
  }

  /** Describes the rules of a set, or where that gives the same refers to the set's own matcher. */
  private void addRules(Statics.Part part, IntSwitch source) {
    List<CheckedRule> rules = part.set().rules();
    ClassName home = part.set().includes().isEmpty() ? part.home() : null;
    int start = 0;
    while (start < rules.size()) {
      int count =
          home == null
              ? 0
              : (int) rules.stream().skip(start).takeWhile(SourcesEmitter::isPortable).count();
      if (home != null && count > 0) {
        String number = part.first() == 0 ? "rule" : "rule - " + part.first();
        source.add(part.first() + start, count, Code.of("$T.source($L)", nameIn(home), number));
      } else {
        CodeBlock code = source(rules.get(start));
        source.add(part.first() + start, 1, code, 48 + 12 * literals.size());
      }
      start += Math.max(1, count);
    }
  }

  /**
   * Each matcher numbers extractors in its own way. It must also name the constants that its tree
   * tests for, or an incremental build would miss a change to one.
   */
  private static boolean isPortable(CheckedRule rule) {
    Predicate<Pattern> isLocal =
        part ->
            part instanceof Pattern.Extract
                || (part instanceof Pattern.Literal literal && namesConstant(literal.value()));
    return rule.variants().stream().noneMatch(variant -> variant.pattern().contains(isLocal));
  }

  private static boolean namesConstant(Code code) {
    return code.parts()
        .anyMatch(
            part ->
                part instanceof Code.Hoisted hoisted
                    ? namesConstant(hoisted.initializer())
                    : part instanceof Code inner && inner.isStaticField());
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
          values.add(component.read(extractor.unwrap("value")));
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
            extractor.callAlone(Code.of("($T) subject", subject)).render())
        .addStatement(
            "return $L ? new $T[] {$L} : null",
            extractor.succeeded("value").render(),
            Object.class,
            Code.join(", ", values).render())
        .build();
  }

  private CodeBlock source(CheckedRule rule) {
    literals.clear();
    CodeBlock shape = shape(rule.variants(), Variant::pattern);
    CodeBlock result =
        hasPlainResults(rule)
            ? shape(rule.variants(), variant -> requireNonNull(PlainResults.of(variant)))
            : null;
    CodeBlock.Builder code = CodeBlock.builder();
    code.add(
        "$T.of($L, $S,\n$S, $L, $L",
        Engine.RULE_SOURCE,
        string(rule.name()),
        rule.owner().getQualifiedName(),
        statics.function == null ? rule.place() : statics.function.name() + "(), " + rule.place(),
        string(rule.span().text()),
        shape);
    for (Code literal : literals) {
      code.add(
          ", ($T) $L",
          Object.class,
          Code.of("($L)", literal).render(hole -> statics.hoisted((Code.Hoisted) hole)));
    }
    FileLines lines = rule.span().source().lines();
    code.add(")");
    if (result != null) {
      code.add(".giving($L)", result);
    }
    return lines == null
        ? code.build()
        : code.add(".at($L, $L)", string(lines.file), lines.nearest(rule.span().line())).build();
  }

  /** Functions and scope rules give no replacements, so they never saturate. */
  private boolean hasPlainResults(CheckedRule rule) {
    return statics.rewrites()
        && rule.variants().stream().allMatch(variant -> PlainResults.of(variant) != null);
  }

  private CodeBlock shape(List<Variant> variants, Function<Variant, Pattern> part) {
    List<Pattern> patterns = variants.stream().map(part).toList();
    if (patterns.size() == 1) {
      return string(notation(patterns.get(0), List.of()));
    }
    Set<String> templates = new HashSet<>();
    StringJoiner operations = new StringJoiner(" ");
    for (Variant variant : variants) {
      templates.add(notation(part.apply(variant), variant.loopOps().values()));
      variant.loopOps().values().forEach(op -> operations.add(op.name()));
    }
    if (templates.size() > 1 || variants.get(0).loopOps().size() != 1) {
      return string(notation(new Pattern.Or(patterns), List.of()));
    }
    return CodeBlock.of(
        "$T.forEach($L, $L)",
        Engine.RULE_SOURCE,
        string(operations.toString()),
        string(templates.iterator().next()));
  }

  /** Returns the notation for a pattern, with a placeholder for the operations that vary. */
  private String notation(Pattern pattern, Collection<Op> varying) {
    words.clear();
    write(pattern);
    return words.stream()
        .map(word -> word instanceof Op op && varying.contains(op) ? "%" : word.toString())
        .collect(Collectors.joining(" "));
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
      int number = indexIn(extractors, extractor, other -> other.key().equals(extractor.key()));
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
