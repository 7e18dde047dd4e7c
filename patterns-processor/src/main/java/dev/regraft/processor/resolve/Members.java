package dev.regraft.processor.resolve;

import com.palantir.javapoet.ClassName;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Suggestions;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Viewpoint;
import dev.regraft.processor.parse.ExprSyntax;
import dev.regraft.processor.parse.Name;
import dev.regraft.processor.rule.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Resolves the names of classes, fields and methods in guards and results. */
record Members(ExprResolver resolver, SetScope scope) {
  /** Finds a static field without a qualifier: of the expected type, or of a holder. */
  @Nullable Term constant(Name name, @Nullable Slot expected) {
    for (TypeElement holder : constantHolders(name, expected)) {
      for (VariableElement field :
          ElementFilter.fieldsIn(scope.viewpoint.members(holder, name.text()))) {
        if (Viewpoint.isStatic(field)) {
          return read(Calls.Receiver.ofClass(holder), field, name.span());
        }
      }
    }
    return null;
  }

  List<String> constantNames(Name name, @Nullable Slot expected, Predicate<TypeMirror> wanted) {
    Predicate<Element> isConstant =
        member ->
            member.getKind().isField()
                && Viewpoint.isStatic(member)
                && wanted.test(member.asType());
    return constantHolders(name, expected).stream()
        .flatMap(holder -> names(holder, isConstant))
        .toList();
  }

  private List<TypeElement> constantHolders(Name name, @Nullable Slot expected) {
    List<TypeElement> holders = new ArrayList<>(scope.holders(name.span().source().element()));
    if (expected != null
        && expected.type().getKind() == TypeKind.DECLARED
        && Names.isCapitalized(name.text())) {
      holders.add(0, JavaTypes.element(expected.type()));
    }
    return holders;
  }

  private Stream<String> names(TypeElement type, Predicate<Element> wanted) {
    return scope.viewpoint.membersByName(type).values().stream()
        .flatMap(List::stream)
        .filter(member -> wanted.test(member) && scope.viewpoint.sees(member))
        .map(Names::of);
  }

  /** Returns the class that an expression names, or null if it is a value. */
  private @Nullable TypeElement asClass(ExprSyntax syntax) {
    if (!(syntax instanceof ExprSyntax.Named named)) {
      return null;
    }
    String name = named.name().text();
    if (named.target() == null) {
      return resolver.isVariable(name) || constant(named.name(), null) != null
          ? null
          : scope.type(name, named.span().source().element());
    }
    TypeElement outer = asClass(named.target());
    if (outer != null) {
      return ElementFilter.typesIn(scope.viewpoint.members(outer, name)).stream()
          .findFirst()
          .orElse(null);
    }
    String path = path(named);
    return path == null ? null : scope.java.find(path);
  }

  private @Nullable String path(ExprSyntax syntax) {
    if (!(syntax instanceof ExprSyntax.Named named)) {
      return null;
    }
    if (named.target() == null) {
      return resolver.isVariable(named.name().text()) ? null : named.name().text();
    }
    String prefix = path(named.target());
    return prefix == null ? null : prefix + "." + named.name().text();
  }

  private Calls.Receiver ofClass(TypeElement type, Span span) {
    scope.use(type, span);
    return Calls.Receiver.ofClass(type);
  }

  private Calls.Receiver receiver(ExprSyntax target) {
    TypeElement type = asClass(target);
    if (type != null) {
      scope.use(type, target.span());
      return scope.receiver(type, target.span());
    }
    Term value = resolver.resolve(target, null);
    return switch (value.type().getKind()) {
      case DECLARED -> new Calls.Receiver(JavaTypes.element(value.type()), value);
      case ARRAY -> new Calls.Receiver(JavaTypes.element(scope.java.declared(Object.class)), value);
      default ->
          throw Problem.at(
              target.span(),
              Tag.TYPE_MISMATCH,
              "this has the type "
                  + Names.ofType(value.type())
                  + ", which has no members; use it as it is");
    };
  }

  Term field(ExprSyntax target, Name name) {
    TypeElement named = asClass(target);
    Calls.Receiver receiver = named == null ? receiver(target) : ofClass(named, target.span());
    Term value = receiver.value();
    if (value == null && name.text().equals("class")) {
      return classLiteral(receiver.type());
    }
    if (value != null && value.type().getKind() == TypeKind.ARRAY && name.text().equals("length")) {
      return Term.of(Code.of("$L.length", value.code()), scope.java.primitive(TypeKind.INT));
    }
    List<Element> members = scope.viewpoint.members(receiver.type(), name.text());
    boolean hasMethod = !ElementFilter.methodsIn(members).isEmpty();
    for (VariableElement field : ElementFilter.fieldsIn(members)) {
      if ((value != null || Viewpoint.isStatic(field))
          && (scope.viewpoint.sees(field) || !hasMethod)) {
        return read(receiver, field, name.span());
      }
    }
    List<String> known = names(receiver.type(), member -> member.getKind().isField()).toList();
    throw Problem.at(
        name.span(),
        Tag.UNKNOWN_FIELD,
        Names.of(receiver.type())
            + " has no field "
            + name.text()
            + (hasMethod
                ? "; did you mean " + name.text() + "()?"
                : Suggestions.among(name.text(), known, "call one of its methods")));
  }

  Term classLiteral(TypeElement type) {
    return Term.of(
        Code.of("$T.class", ClassName.get(type)),
        scope.java.declared(Class.class, scope.java.types.erasure(type.asType())));
  }

  private Term read(Calls.Receiver receiver, VariableElement field, Span span) {
    scope.use(field, span);
    scope.use(receiver.type(), span);
    Term value = receiver.value();
    boolean nullable = scope.java.isNullable(field);
    if (value != null && !Viewpoint.isStatic(field)) {
      TypeMirror type = scope.java.types.asMemberOf((DeclaredType) value.type(), field);
      return Term.of(Code.of("$L.$L", value.code(), Names.of(field)), scope.java.denotable(type))
          .orNull(nullable);
    }
    Object known =
        field.getKind() == ElementKind.ENUM_CONSTANT ? Names.of(field) : field.getConstantValue();
    Code name = Code.of("$T.$L", ClassName.get(receiver.type()), Names.of(field));
    TypeMirror type = scope.java.denotable(field.asType());
    return new Term(
        known == null ? new Result.Java(name, type) : new Result.Constant(known, name, type),
        nullable);
  }

  /** Returns the nearest holder with a method of this name, or null. */
  @Nullable TypeElement holderOfMethod(Name name) {
    for (TypeElement holder : scope.holdersOfMethods(name.span().source().element())) {
      if (!ElementFilter.methodsIn(scope.viewpoint.members(holder, name.text())).isEmpty()) {
        if (scope.functionSets.contains(holder)) {
          scope.requireOneFunction(name);
        }
        return holder;
      }
    }
    return null;
  }

  Problem unknownFunction(Name name) {
    if (Names.isCapitalized(name.text())) {
      return scope.unknownOperation(scope.builtIr, name);
    }
    List<String> known = new ArrayList<>(List.of("uses", "consumers", "rewritten"));
    for (TypeElement holder : scope.holdersOfMethods(name.span().source().element())) {
      names(
              holder,
              m ->
                  m.getKind() == ElementKind.METHOD
                      && (Viewpoint.isStatic(m)
                          || scope.functionSets.contains(Viewpoint.ownerOf(m))))
          .forEach(known::add);
    }
    return Problem.at(
        name.span(),
        Tag.UNKNOWN_METHOD,
        Names.of(scope.owner)
            + (scope.functionSets.isEmpty()
                ? " has no static method "
                : " has no function or method ")
            + name.text()
            + Suggestions.among(name.text(), known, "declare it"));
  }

  Term call(ExprSyntax target, ExprSyntax.Call call, @Nullable Slot expected) {
    Calls.Receiver receiver = receiver(target);
    Term value = receiver.value();
    if (value != null
        && scope.isNode(value.type())
        && call.name().text().equals("equals")
        && call.arguments().size() == 1) {
      // A record's own equals would recurse.
      Term other = resolver.resolve(call.arguments().get(0), null);
      Code equal = new Operators(scope).equal(value, other, call.span());
      return Term.of(Code.of("($L)", equal), scope.java.primitive(TypeKind.BOOLEAN));
    }
    return call(receiver, call, expected);
  }

  Term call(Calls.Receiver receiver, ExprSyntax.Call call, @Nullable Slot expected) {
    List<ExecutableElement> candidates = candidates(receiver, call.name());
    Calls calls = new Calls(scope);
    int count = call.arguments().size();
    List<ExecutableElement> fitting =
        candidates.stream().filter(method -> method.getParameters().size() == count).toList();
    List<Term> arguments = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int position = i;
      List<TypeMirror> wanted =
          fitting.stream()
              .<TypeMirror>map(m -> calls.signature(receiver, m).getParameterTypes().get(position))
              .toList();
      boolean agreed =
          !wanted.isEmpty()
              && wanted.stream()
                  .allMatch(
                      t -> !JavaTypes.mentionsVariable(t) && JavaTypes.same(t, wanted.get(0)));
      arguments.add(
          resolver.resolve(
              call.arguments().get(i),
              agreed ? new Slot(scope.java.denotable(wanted.get(0)), true) : null));
    }
    List<ExecutableElement> best = calls.mostSpecific(receiver, candidates, arguments);
    if (best.size() == 1) {
      return calls.invoke(receiver, best.get(0), arguments, expected, call.span());
    }
    boolean wrongCount =
        fitting.isEmpty() && candidates.stream().noneMatch(ExecutableElement::isVarArgs);
    throw Problem.at(
        call.span(),
        wrongCount ? Tag.WRONG_ARITY : Tag.TYPE_MISMATCH,
        "%s %s (%s); give the arguments of %s"
            .formatted(
                call.name().text(),
                best.isEmpty() ? "cannot take" : "is ambiguous for",
                arguments.stream()
                    .map(term -> Names.ofType(term.type()))
                    .collect(Collectors.joining(", ")),
                candidates.stream()
                    .map(method -> signature(method, calls.signature(receiver, method)))
                    .sorted()
                    .limit(6)
                    .collect(Collectors.joining(" or "))));
  }

  private List<ExecutableElement> candidates(Calls.Receiver receiver, Name name) {
    List<ExecutableElement> named =
        ElementFilter.methodsIn(scope.viewpoint.members(receiver.type(), name.text()));
    if (named.isEmpty()) {
      List<String> known = names(receiver.type(), m -> m.getKind() == ElementKind.METHOD).toList();
      throw Problem.at(
          name.span(),
          Tag.UNKNOWN_METHOD,
          Names.of(receiver.type())
              + " has no method "
              + name.text()
              + Suggestions.among(name.text(), known, "declare it"));
    }
    List<ExecutableElement> reachable =
        named.stream().filter(m -> receiver.value() != null || Viewpoint.isStatic(m)).toList();
    if (reachable.isEmpty()) {
      throw Problem.at(
          name.span(),
          Tag.INACCESSIBLE,
          name.text() + " is not static; make it static, or call it on an object");
    }
    List<ExecutableElement> visible = reachable.stream().filter(scope.viewpoint::sees).toList();
    if (visible.isEmpty()) {
      scope.use(reachable.get(0), name.span());
    }
    return visible;
  }

  private static String signature(ExecutableElement method, ExecutableType type) {
    return type.getParameterTypes().stream()
        .map(Names::ofType)
        .collect(Collectors.joining(", ", Names.of(method) + "(", ")"));
  }
}
