package dev.regraft.processor.ir;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import dev.regraft.annotations.Adapts;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.Annotations;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Viewpoint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads one class of nodes: how to take it apart, and how to make it. */
final class ClassReader {
  private final JavaTypes java;
  private final Viewpoint viewpoint;
  private final FieldReader fields;

  /** Null if the IR is being compiled, so that its source can be asked. */
  private final @Nullable Map<String, List<Declared>> layout;

  /** The members that the class which is being read has been found to need. */
  private final List<Element> used = new ArrayList<>();

  ClassReader(FieldReader fields, @Nullable Map<String, List<Declared>> layout) {
    this.java = fields.java();
    this.viewpoint = fields.viewpoint();
    this.fields = fields;
    this.layout = layout;
  }

  NodeClass read(TypeElement type) {
    used.clear();
    if (!viewpoint.sees(type)) {
      throw bad(type, Names.of(type) + " is not visible to generated code; do not make it private");
    }
    if (Annotations.has(type, Adapts.class)) {
      return adapted(type);
    }
    return switch (type.getKind()) {
      case RECORD -> record(type);
      case ENUM -> enumeration(type);
      default -> plainClass(type);
    };
  }

  private NodeClass record(TypeElement type) {
    List<Field> read = new ArrayList<>();
    for (Declared declared : declared(type, type.getRecordComponents())) {
      ExecutableElement accessor = requireNonNull(getter(type, declared.name()));
      read.add(fields.read(declared, accessor.getReturnType(), calling(accessor), type));
    }
    return finish(NodeClass.Kind.CONSTRUCTOR, type, type, read, null);
  }

  private NodeClass enumeration(TypeElement type) {
    Declared constant = new Declared("op", Field.Role.OPERATOR, false);
    Field self = fields.read(constant, type.asType(), node -> node, type);
    return finish(NodeClass.Kind.ENUM, type, type, List.of(self), null);
  }

  private NodeClass plainClass(TypeElement type) {
    if (type.getNestingKind().isNested() && !Viewpoint.isStatic(type)) {
      throw bad(type, "the inner class " + Names.of(type) + " must be static");
    }
    List<ExecutableElement> constructors = ElementFilter.constructorsIn(type.getEnclosedElements());
    ExecutableElement constructor = widest(constructors, type);
    ExecutableElement factory = widest(staticMethods(type, "of"), type);
    ExecutableElement creator =
        constructor != null
                && (factory == null || constructor.getModifiers().contains(Modifier.PUBLIC))
            ? constructor
            : factory;
    if (creator == null) {
      return singleton(type);
    }
    NodeClass.Kind kind =
        creator.equals(factory) ? NodeClass.Kind.FACTORY : NodeClass.Kind.CONSTRUCTOR;
    return finish(kind, type, type, parameters(type, type, creator), creator);
  }

  private NodeClass singleton(TypeElement type) {
    List<VariableElement> instances =
        ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
            .filter(field -> Viewpoint.isStatic(field) && viewpoint.sees(field))
            .filter(field -> java.isSubclass(field.asType(), type.asType()))
            .toList();
    if (instances.size() != 1) {
      throw bad(
          type,
          Names.of(type)
              + " needs a constructor that is not private, a static method named of, or one"
              + " static instance");
    }
    return finish(NodeClass.Kind.SINGLETON, type, type, List.of(), instances.get(0));
  }

  private NodeClass adapted(TypeElement adapter) {
    List<TypeElement> targets = Annotations.classes(adapter, Adapts.class, "value");
    if (targets.isEmpty() || !java.isSubclass(targets.get(0).asType(), fields.nodeType())) {
      throw bad(adapter, "@Adapts must name a subtype of " + Names.ofType(fields.nodeType()));
    }
    TypeElement target = targets.get(0);
    ExecutableElement create = widest(staticMethods(adapter, "create"), adapter);
    if (create == null) {
      throw bad(adapter, "an adapter needs a static create method that takes the node's fields");
    }
    NodeClass adapted =
        finish(
            NodeClass.Kind.ADAPTED, adapter, target, parameters(adapter, target, create), create);
    ExecutableElement matches = adapterReader(adapter, target, "matches");
    if (adapted.adapterHas("matches")
        && (matches == null || matches.getReturnType().getKind() != TypeKind.BOOLEAN)) {
      throw bad(adapter, "write matches as: static boolean matches(" + Names.of(target) + " node)");
    }
    if (adapted.adapterHas("rebuild") && !rebuilds(adapter, target, create)) {
      throw bad(
          adapter,
          "rebuild must be static, and take a " + Names.of(target) + " and then what create takes");
    }
    return adapted;
  }

  private boolean rebuilds(TypeElement adapter, TypeElement target, ExecutableElement create) {
    ExecutableElement rebuild = widest(staticMethods(adapter, "rebuild"), adapter);
    if (rebuild == null || rebuild.getParameters().size() != create.getParameters().size() + 1) {
      return false;
    }
    List<? extends VariableElement> taken = rebuild.getParameters();
    return java.isSubclass(target.asType(), taken.get(0).asType())
        && IntStream.range(1, taken.size())
            .allMatch(
                i ->
                    JavaTypes.same(
                        taken.get(i).asType(), create.getParameters().get(i - 1).asType()));
  }

  private List<Field> parameters(TypeElement owner, TypeElement target, ExecutableElement creator) {
    List<Declared> declared = declared(owner, creator.getParameters());
    if (declared.size() != creator.getParameters().size()) {
      throw stale(owner);
    }
    List<Field> read = new ArrayList<>();
    for (int i = 0; i < declared.size(); i++) {
      VariableElement parameter = creator.getParameters().get(i);
      UnaryOperator<Code> reader = reader(owner, target, declared.get(i).name(), parameter);
      read.add(fields.read(declared.get(i), parameter.asType(), reader, parameter));
    }
    return read;
  }

  private UnaryOperator<Code> reader(
      TypeElement owner, TypeElement target, String name, VariableElement parameter) {
    JavaTypes.requireResolved(parameter.asType(), parameter);
    ExecutableElement inAdapter = owner.equals(target) ? null : adapterReader(owner, target, name);
    if (inAdapter != null && gives(inAdapter.getReturnType(), parameter)) {
      used.add(inAdapter);
      return node -> Code.of("$T.$L($L)", ClassName.get(owner), name, node);
    }
    for (String spelling :
        List.of(name, "get" + Names.capitalized(name), "is" + Names.capitalized(name))) {
      ExecutableElement getter = getter(target, spelling);
      if (inAdapter == null && getter != null && gives(getter.getReturnType(), parameter)) {
        return calling(getter);
      }
    }
    for (VariableElement field : ElementFilter.fieldsIn(viewpoint.members(target, name))) {
      if (inAdapter == null && viewpoint.sees(field) && gives(field.asType(), parameter)) {
        used.add(field);
        return node -> Code.of("$L.$L", node, name);
      }
    }
    throw bad(
        parameter,
        "nothing reads the field %s; add %s%s %s(%s)"
            .formatted(
                name,
                owner.equals(target) ? "the method " : "static ",
                Names.ofType(parameter.asType()),
                name,
                owner.equals(target) ? "" : Names.of(target) + " node"));
  }

  private boolean gives(TypeMirror type, VariableElement parameter) {
    return type.getKind() != TypeKind.VOID
        && java.types.isAssignable(java.denotable(type), java.denotable(parameter.asType()));
  }

  private UnaryOperator<Code> calling(ExecutableElement getter) {
    used.add(getter);
    String name = Names.of(getter);
    return node -> Code.of("$L.$L()", node, name);
  }

  private @Nullable ExecutableElement getter(TypeElement type, String name) {
    return ElementFilter.methodsIn(viewpoint.members(type, name)).stream()
        .filter(method -> method.getParameters().isEmpty() && !Viewpoint.isStatic(method))
        .filter(this::isCallable)
        .min(Comparator.comparing(method -> !Viewpoint.ownerOf(method).equals(type)))
        .orElse(null);
  }

  private @Nullable ExecutableElement adapterReader(
      TypeElement adapter, TypeElement target, String name) {
    return staticMethods(adapter, name).stream()
        .filter(method -> method.getParameters().size() == 1 && isCallable(method))
        .filter(method -> java.isSubclass(target.asType(), method.getParameters().get(0).asType()))
        .findFirst()
        .orElse(null);
  }

  private List<ExecutableElement> staticMethods(TypeElement type, String name) {
    return ElementFilter.methodsIn(viewpoint.members(type, name)).stream()
        .filter(Viewpoint::isStatic)
        .toList();
  }

  /** The engine rebuilds nodes where no checked exception can pass. */
  private boolean isCallable(ExecutableElement method) {
    return viewpoint.sees(method)
        && method.getThrownTypes().stream()
            .allMatch(thrown -> java.isSubclass(thrown, java.declared(RuntimeException.class)));
  }

  /** Returns the one creator with the most parameters. */
  private @Nullable ExecutableElement widest(List<ExecutableElement> all, TypeElement owner) {
    List<ExecutableElement> usable =
        all.stream()
            .filter(this::isCallable)
            .filter(
                creator ->
                    creator.getKind() == ElementKind.CONSTRUCTOR
                        || java.isSubclass(creator.getReturnType(), fields.nodeType()))
            .sorted(Comparator.comparing(creator -> -creator.getParameters().size()))
            .toList();
    if (usable.size() > 1
        && usable.get(0).getParameters().size() == usable.get(1).getParameters().size()) {
      throw bad(
          owner,
          "%s and %s take equally many parameters, so it is unclear which lists the fields"
              .formatted(usable.get(0), usable.get(1)));
    }
    return usable.isEmpty() ? null : usable.get(0);
  }

  private List<Declared> declared(TypeElement owner, List<? extends Element> inSource) {
    if (layout == null) {
      Supplier<List<String>> words =
          () ->
              inSource.stream()
                  .map(field -> Declared.from(field, twins(owner, Names.of(field))).word())
                  .toList();
      return java.notes.recall(owner, "fields", words).stream().map(Declared::parse).toList();
    }
    List<Declared> declared = layout.get(owner.getQualifiedName().toString());
    if (declared == null) {
      throw stale(owner);
    }
    return declared;
  }

  private List<Element> twins(TypeElement owner, String name) {
    return viewpoint.members(owner, name).stream()
        .filter(member -> Viewpoint.ownerOf(member).equals(owner))
        .toList();
  }

  private NodeClass finish(
      NodeClass.Kind kind,
      TypeElement declaration,
      TypeElement type,
      List<Field> read,
      @Nullable Element creator) {
    if (read.stream().filter(field -> field.role() == Field.Role.OPERATOR).count() > 1) {
      throw bad(declaration, Names.of(declaration) + " has more than one @Operator");
    }
    FieldReader.checkSources(declaration, read);
    DeclaredType nodes = java.wildcarded(type);
    TypeMirror created = nodes;
    if (creator != null) {
      used.add(creator);
    }
    if (creator instanceof ExecutableElement factory && creator.getKind() == ElementKind.METHOD) {
      created = java.denotable(factory.getReturnType());
    }
    String name = creator == null ? "" : Names.of(creator);
    return new NodeClass(
        kind, declaration, nodes, read, new NodeClass.Creator(name, created), used);
  }

  private static Problem stale(TypeElement owner) {
    return bad(owner, Names.of(owner) + " has changed since its IR was compiled; compile it again");
  }

  private static Problem bad(Element where, String message) {
    return Problem.on(where, Tag.BAD_IR, message);
  }
}
