package dev.regraft.processor.ir;

import com.palantir.javapoet.ClassName;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.ir.NodeClass.Creator;
import dev.regraft.processor.ir.NodeClass.Kind;
import dev.regraft.processor.ir.NodeClass.Parts;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Viewpoint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads one class whose fields are listed: by a record, an adapter, or the widest constructor. */
final class ClassReader {
  private static final String DERIVED = "derived";

  private final IrScope scope;
  private final JavaTypes java;
  private final Viewpoint viewpoint;
  private final FieldReader fields;
  private final TypeElement type;

  /** The members that the class has been found to need. */
  private final List<Element> used = new ArrayList<>();

  ClassReader(FieldReader fields) {
    this.fields = fields;
    scope = fields.scope();
    java = scope.java;
    viewpoint = scope.viewpoint;
    type = JavaTypes.element(fields.owner());
  }

  /** {@code self} is the record with the type arguments that its components are to have. */
  Parts record(DeclaredType self) {
    List<Field> read = new ArrayList<>();
    for (Declared declared : declared(type, type.getRecordComponents())) {
      ExecutableElement accessor = getter(declared.name());
      if (accessor == null) {
        throw Layout.stale(type);
      }
      JavaTypes.requireResolved(accessor.getReturnType(), type);
      TypeMirror written = ((ExecutableType) java.types.asMemberOf(self, accessor)).getReturnType();
      read.add(field(declared, written, calling(accessor), type));
    }
    return finish(Kind.CONSTRUCTOR, read, null);
  }

  Parts enumeration() {
    if (!scope.isNode(type.asType())) {
      Creator none = Creator.direct(Kind.ENUM, "", type.asType());
      Declared constant = Declared.plain("constant", Field.Role.ATTRIBUTE);
      return new Parts(
          List.of(field(constant, type.asType(), node -> node, type)), none, used, List.of());
    }
    Declared constant = Declared.plain("op", Field.Role.OPERATOR);
    return finish(Kind.ENUM, List.of(field(constant, type.asType(), node -> node, type)), null);
  }

  /** Reads a final class of a sealed IR. It is derived only where this finds no fields. */
  Parts finalClass(Subclasses subclasses) {
    JavaTypes.hierarchy(type).forEach(each -> ValueTypes.awaitLombok(java, each));
    if (!scope.layout.has(type, DERIVED)) {
      try {
        Parts listed = plainClass();
        if (scope.layout.isCompiled() || listed.creator().kind() == Kind.SINGLETON) {
          return listed;
        } else if (!listed.fields().isEmpty() || !derivation(subclasses).isComplete()) {
          return listed.with(UncoveredState.check(fields, listed.fields()));
        }
      } catch (Problem problem) {
        if (scope.layout.isCompiled() || !derivation(subclasses).isComplete()) {
          throw problem;
        }
      }
    }
    scope.layout.mark(type, DERIVED);
    return derivation(subclasses).read();
  }

  private Derivation derivation(Subclasses subclasses) {
    return new Derivation(fields, (DeclaredType) type.asType(), null, subclasses);
  }

  private Parts plainClass() {
    if (type.getNestingKind().isNested() && !Viewpoint.isStatic(type)) {
      throw scope.bad(type, "the inner class " + Names.of(type) + " must be static");
    }
    List<ExecutableElement> constructors = ElementFilter.constructorsIn(type.getEnclosedElements());
    ExecutableElement constructor = Adapter.widest(scope, constructors, type, type);
    ExecutableElement factory =
        Adapter.widest(scope, Adapter.staticMethods(scope, type, "of"), type, type);
    ExecutableElement creator =
        constructor != null
                && (factory == null || constructor.getModifiers().contains(Modifier.PUBLIC))
            ? constructor
            : factory;
    if (creator != null) {
      Kind kind = creator.equals(factory) ? Kind.FACTORY : Kind.CONSTRUCTOR;
      return finish(kind, parameters(null, creator), creator);
    }
    VariableElement instance = onlyInstance(scope, type);
    if (instance == null) {
      throw scope.bad(
          type,
          Names.of(type)
              + " needs a constructor that is not private, a static method named of, or one"
              + " static instance");
    }
    return finish(Kind.SINGLETON, List.of(), instance);
  }

  static @Nullable VariableElement onlyInstance(IrScope scope, TypeElement type) {
    List<VariableElement> instances =
        ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
            .filter(field -> Viewpoint.isStatic(field) && scope.viewpoint.sees(field))
            .filter(field -> scope.java.isSubclass(field.asType(), type.asType()))
            .toList();
    return instances.size() == 1 ? instances.get(0) : null;
  }

  Parts adapted(Adapter adapter, ExecutableElement create) {
    JavaTypes.hierarchy(type).forEach(each -> ValueTypes.awaitLombok(java, each));
    Parts parts = finish(Kind.ADAPTED, parameters(adapter, create), create);
    if (!NodeClass.mayStandForSubclasses(Kind.ADAPTED, type)) {
      return parts;
    }
    // A subclass may have state of which the adapter knows nothing.
    ClassName raw = ClassName.get(type);
    return parts.with(
        List.of(Distinction.identityIf(node -> Code.of("$L.getClass() != $T.class", node, raw))));
  }

  private List<Field> parameters(@Nullable Adapter adapter, ExecutableElement creator) {
    TypeElement owner = adapter == null ? type : adapter.declaration();
    List<Declared> declared = declared(owner, creator.getParameters());
    if (declared.size() != creator.getParameters().size()) {
      throw Layout.stale(owner);
    }
    List<Field> read = new ArrayList<>();
    for (int i = 0; i < declared.size(); i++) {
      VariableElement parameter = creator.getParameters().get(i);
      UnaryOperator<Code> reader = reader(adapter, declared.get(i).name(), parameter);
      read.add(field(declared.get(i), parameter.asType(), reader, parameter));
    }
    return read;
  }

  private Field field(
      Declared declared, TypeMirror written, UnaryOperator<Code> reader, Element where) {
    return fields.read(
        declared, new FieldReader.Origin(written, reader, List.of(declared.name()), where));
  }

  private UnaryOperator<Code> reader(
      @Nullable Adapter adapter, String name, VariableElement parameter) {
    JavaTypes.requireResolved(parameter.asType(), parameter);
    ExecutableElement inAdapter = adapter == null ? null : adapter.reader(name);
    if (adapter != null && inAdapter != null && gives(inAdapter.getReturnType(), parameter)) {
      used.add(inAdapter);
      ClassName home = ClassName.get(adapter.declaration());
      return node -> Code.of("$T.$L($L)", home, name, node);
    }
    for (String spelling :
        List.of(name, "get" + Names.capitalized(name), "is" + Names.capitalized(name))) {
      ExecutableElement getter = getter(spelling);
      if (inAdapter == null && getter != null && gives(getter.getReturnType(), parameter)) {
        return calling(getter);
      }
    }
    for (VariableElement field : ElementFilter.fieldsIn(viewpoint.members(type, name))) {
      if (inAdapter == null && viewpoint.sees(field) && gives(field.asType(), parameter)) {
        used.add(field);
        return node -> Code.of("$L.$L", node, name);
      }
    }
    throw scope.bad(
        parameter,
        "nothing reads the field %s; add %s%s %s(%s)"
            .formatted(
                name,
                adapter == null ? "the method " : "static ",
                Names.ofType(parameter.asType()),
                name,
                adapter == null ? "" : Names.of(type) + " node"));
  }

  private boolean gives(TypeMirror given, VariableElement parameter) {
    return given.getKind() != TypeKind.VOID
        && java.types.isAssignable(java.denotable(given), java.denotable(parameter.asType()));
  }

  private UnaryOperator<Code> calling(ExecutableElement getter) {
    used.add(getter);
    String name = Names.of(getter);
    return node -> Code.of("$L.$L()", node, name);
  }

  private @Nullable ExecutableElement getter(String name) {
    return ElementFilter.methodsIn(viewpoint.members(type, name)).stream()
        .filter(method -> method.getParameters().isEmpty() && !Viewpoint.isStatic(method))
        .filter(viewpoint::canCall)
        .min(Comparator.comparing(method -> !Viewpoint.ownerOf(method).equals(type)))
        .orElse(null);
  }

  private List<Declared> declared(TypeElement owner, List<? extends Element> listed) {
    return scope.layout.fields(
        owner,
        () ->
            listed.stream()
                .map(field -> Declared.from(field, twins(owner, Names.of(field))))
                .toList());
  }

  private List<Element> twins(TypeElement owner, String name) {
    return viewpoint.members(owner, name).stream()
        .filter(member -> Viewpoint.ownerOf(member).equals(owner))
        .toList();
  }

  private Parts finish(Kind kind, List<Field> read, @Nullable Element creator) {
    TypeMirror created = fields.owner();
    if (creator != null) {
      used.add(creator);
    }
    if (creator instanceof ExecutableElement factory && creator.getKind() == ElementKind.METHOD) {
      created = java.denotable(factory.getReturnType());
    }
    String name = creator == null ? "" : Names.of(creator);
    return new Parts(read, Creator.direct(kind, name, created), List.copyOf(used), List.of());
  }
}
