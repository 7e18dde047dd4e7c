package dev.regraft.processor.emit;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Viewpoint;
import dev.regraft.processor.rule.CheckedFunction;
import dev.regraft.processor.rule.CheckedRuleSet;
import dev.regraft.processor.rule.Signature;
import dev.regraft.processor.tree.DecisionTree;
import dev.regraft.processor.tree.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** Writes the class {@code XImpl} of an interface of functions, with a nested table for each. */
public final class FunctionsEmitter {
  private final JavaTypes java;
  private final TypeElement declaration;
  private final ClassName name;
  private final TypeName node;
  private final TypeName listener;

  private FunctionsEmitter(JavaTypes java, CheckedRuleSet any) {
    this.java = java;
    declaration = any.declaration();
    name = Signature.implementationOf(declaration);
    node = TypeName.get(any.ir().nodeType());
    listener = ParameterizedTypeName.get(Engine.REWRITE_LISTENER, node);
  }

  /** Returns the source. There is at least one function. */
  public static GeneratedFile emit(JavaTypes java, List<CheckedFunction> functions) {
    return new FunctionsEmitter(java, functions.get(0).rules()).emit(functions);
  }

  private GeneratedFile emit(List<CheckedFunction> functions) {
    TypeSpec.Builder type =
        GeneratedFile.newClass(name, declaration)
            .addJavadoc(
                "The compiled functions of {@code $L}.\nAn instance remembers its answers, and is for one thread.\n",
                Names.of(declaration))
            .superclass(ParameterizedTypeName.get(Engine.FUNCTION_SET, node))
            .addSuperinterface(declaration.asType());
    addConstructors(type, functions.stream().anyMatch(each -> each.rules().usesTopology()));
    Identifiers names = new Identifiers(Set.of());
    List<CodeBlock> tables = new ArrayList<>();
    for (CheckedFunction function : functions) {
      // The name repeats that of the class around it, so that it hides none of the user's.
      ClassName table =
          name.nestedClass(
              names.fresh(name.simpleName() + Names.capitalized(function.signature().name())));
      type.addMethod(implementation(function.signature(), tables.size()))
          .addType(table(table, function));
      tables.add(CodeBlock.of("new $T()", table));
    }
    TypeName list =
        ParameterizedTypeName.get(
            ClassName.get(List.class), ParameterizedTypeName.get(Engine.FUNCTION_TABLE, node));
    type.addField(
        Statics.constant(
            list,
            "FUNCTION_TABLES",
            CodeBlock.of("$T.of($L)", List.class, CodeBlock.join(tables, ",$W"))));
    addFactory(type);
    return new GeneratedFile(name, type.build());
  }

  private void addConstructors(TypeSpec.Builder type, boolean needsRoot) {
    for (boolean hasRoot : needsRoot ? List.of(true) : List.of(false, true)) {
      for (boolean hasListener : List.of(false, true)) {
        MethodSpec.Builder constructor =
            MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PUBLIC)
                .addJavadoc("Starts without answers.");
        if (hasRoot) {
          constructor
              .addParameter(node, "root")
              .addJavadoc(" Uses are counted in the graph below {@code root}.");
        }
        if (hasListener) {
          constructor
              .addParameter(listener, "listener")
              .addJavadoc("\nThe listener hears of each attempt.");
        }
        CodeBlock root =
            hasRoot
                ? CodeBlock.of("$T.requireNonNull(root, $S)", Objects.class, "root")
                : CodeBlock.of("null");
        type.addMethod(
            constructor
                .addJavadoc("\n")
                .addStatement(
                    "super(FUNCTION_TABLES, $L, $L)", root, hasListener ? "listener" : "null")
                .build());
      }
    }
  }

  private void addFactory(TypeSpec.Builder type) {
    TypeName factory = ParameterizedTypeName.get(Engine.FUNCTION_FACTORY, node, name);
    // A lambda would take a cold JVM many milliseconds to link.
    TypeSpec creator =
        TypeSpec.anonymousClassBuilder("")
            .addSuperinterface(factory)
            .addMethod(
                MethodSpec.methodBuilder("create")
                    .addAnnotation(Override.class)
                    .addModifiers(Modifier.PUBLIC)
                    .returns(name)
                    .addParameter(node, "root")
                    .addParameter(listener, "listener")
                    .addStatement("return new $T(root, listener)", name)
                    .build())
            .build();
    type.addField(Statics.constant(factory, "FUNCTION_FACTORY", CodeBlock.of("$L", creator)))
        .addMethod(
            MethodSpec.methodBuilder("of")
                .addJavadoc("For generated code: the instance that belongs to a run.\n")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(ClassName.get(declaration))
                .addParameter(ParameterizedTypeName.get(Engine.MATCH, node), "match")
                .addStatement("return match.functions(FUNCTION_FACTORY)")
                .build());
  }

  private MethodSpec implementation(Signature signature, int number) {
    TypeMirror returned = signature.method().getReturnType();
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(signature.name())
            .addAnnotation(Override.class)
            .addModifiers(Modifier.PUBLIC)
            .returns(TypeName.get(returned));
    Identifiers identifiers = new Identifiers(Set.of("java", "dev"));
    List<String> names = new ArrayList<>();
    for (Signature.Parameter parameter : signature.parameters()) {
      names.add(identifiers.variable(parameter.name()));
      method.addParameter(TypeName.get(parameter.type()), names.get(names.size() - 1));
    }
    method.varargs(signature.method().isVarArgs());
    Code arguments =
        names.size() == 1
            ? Code.of("$T.NO_ARGUMENTS", Engine.FUNCTION_TABLE)
            : Code.of(
                "new $T[] {$L}", Object.class, String.join(", ", names.subList(1, names.size())));
    TypeMirror boxed = java.boxed(signature.value());
    CodeBlock value =
        Code.of("($T) super.answer($L, $L, $L)", boxed, number, names.get(0), arguments).render();
    if (!signature.isOptional()) {
      return method.addStatement("return $L", value).build();
    } else if (JavaTypes.is(returned, Optional.class)) {
      return method.addStatement("return $T.ofNullable($L)", Optional.class, value).build();
    }
    String local = identifiers.fresh("value");
    return method
        .addStatement("$T $L = $L", boxed, local, value)
        .addStatement("return $1L == null ? $2T.empty() : $2T.of($1L)", local, returned)
        .build();
  }

  private TypeSpec table(ClassName table, CheckedFunction function) {
    CheckedRuleSet set = function.rules();
    Signature signature = function.signature();
    DecisionTree tree = DecisionTree.of(java, set, set.rules());
    Statics statics =
        new Statics(
            List.of(set),
            table,
            new Viewpoint(java, declaration),
            signature,
            /* areScopeRules= */ false);
    CodeBlock parameters =
        function.holdsNodes().stream()
            .map(
                nodes -> CodeBlock.of(",$W$T.$L", Engine.PARAMETER_KIND, nodes ? "NODES" : "VALUE"))
            .collect(CodeBlock.joining(""));
    TypeSpec.Builder type =
        TypeSpec.classBuilder(table)
            .addModifiers(Modifier.STATIC, Modifier.FINAL)
            .superclass(ParameterizedTypeName.get(Engine.FUNCTION_TABLE, node))
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addStatement(
                        "super($T.INSTANCE, $S, /* size= */ $L, /* isOptional= */ $L$L)",
                        set.ir().descriptor(),
                        Names.of(declaration) + "." + signature.name(),
                        set.rules().size(),
                        signature.isOptional(),
                        parameters)
                    .build())
            .addMethods(
                new MatcherMethods(
                        statics, tree, Value.local("arguments", ArrayTypeName.of(Object.class)))
                    .write());
    new SourcesEmitter(java, statics).addTo(type);
    return type.addFields(statics.fields()).build();
  }
}
