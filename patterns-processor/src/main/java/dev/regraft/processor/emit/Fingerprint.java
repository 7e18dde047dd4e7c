package dev.regraft.processor.emit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.regraft.annotations.RuleSet;
import dev.regraft.processor.diagnostic.Source;
import dev.regraft.processor.java.Annotations;
import dev.regraft.processor.java.Blocks;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.parse.RuleParser;
import dev.regraft.processor.rule.CheckedRule;
import dev.regraft.processor.rule.CheckedRuleSet;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * A hash of the rules and named patterns that other matchers may copy from a class. Each generated
 * class has its own in a nested class, and a matcher compares those that it copied when it loads.
 * That also shows a build tool the dependency, which the class files of the sources do not.
 *
 * @param generated the class that is generated from the rules
 */
public record Fingerprint(ClassName generated, String value) {
  /** Returns that of the named patterns of an IR. */
  public static Fingerprint ofIr(JavaTypes java, TypeElement ir) {
    return hash(Names.generated(ir, "Ir"), List.of(block(java, ir)));
  }

  /** Returns that of a rule set as it is now. */
  public static Fingerprint of(JavaTypes java, CheckedRuleSet set) {
    List<String> parts = new ArrayList<>(List.of(block(java, set.declaration())));
    parts.add(set.context() == null ? "" : Names.ofType(set.context().asElement().asType()));
    if (CheckedRuleSet.declaresEqualities(set.declaration())) {
      parts.add("equalities");
    }
    set.includes().forEach(included -> parts.add(included.getQualifiedName().toString()));
    Annotations.classes(set.declaration(), RuleSet.class, "functions")
        .forEach(each -> parts.add(each.getQualifiedName().toString()));
    for (CheckedRule rule :
        Stream.concat(set.rules().stream(), set.scopeRules().stream()).toList()) {
      if (rule.span().source().element() instanceof ExecutableElement method) {
        parts.addAll(List.of(rule.name(), words(rule.span().source())));
        method.getParameters().forEach(each -> parts.add(java.notes.nameOf(method, each)));
      }
    }
    return hash(MatcherEmitter.nameOf(set.declaration()), parts);
  }

  /** Returns that in the class file of a generated class, or null if it has none. */
  public static @Nullable Fingerprint compiled(JavaTypes java, ClassName generated) {
    TypeElement holder = java.find(holderIn(generated).canonicalName());
    if (holder == null) {
      return null;
    }
    VariableElement field = ElementFilter.fieldsIn(holder.getEnclosedElements()).get(0);
    return new Fingerprint(generated, String.valueOf(field.getConstantValue()));
  }

  private static String block(JavaTypes java, TypeElement holder) {
    Source block = Blocks.of(java, holder);
    return block == null ? "" : words(block);
  }

  /** An edit to comments or layout leaves a copy as good as it was. */
  private static String words(Source source) {
    return String.join(" ", RuleParser.words(source)).strip();
  }

  private static Fingerprint hash(ClassName generated, List<String> parts) {
    UUID hash = UUID.nameUUIDFromBytes(String.join("\0", parts).getBytes(UTF_8));
    return new Fingerprint(generated, Long.toHexString(hash.getMostSignificantBits()));
  }

  /** The name repeats that of the class around it, so that it hides none of the user's. */
  private static ClassName holderIn(ClassName generated) {
    return generated.nestedClass(generated.simpleName() + "Fingerprint");
  }

  /** Returns the nested class, which can be loaded without the one around it. */
  TypeSpec holder() {
    return TypeSpec.interfaceBuilder(holderIn(generated))
        .addJavadoc("Tells a matcher that has copied from this class whether it is stale.\n")
        .addModifiers(Modifier.PUBLIC)
        .addField(
            FieldSpec.builder(
                    String.class, "VALUE", Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .initializer("$S", value)
                .build())
        .addMethod(
            MethodSpec.methodBuilder("current")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(String.class)
                .addStatement("return VALUE")
                .build())
        .build();
  }

  /** Returns the statement with which {@code matcher} makes sure that this is still current. */
  CodeBlock check(ClassName matcher) {
    return CodeBlock.of(
        "$T.require($T.class, $T.class,$W$S,$W$T.current());\n",
        Engine.FINGERPRINTS,
        matcher,
        generated,
        value,
        holderIn(generated));
  }
}
