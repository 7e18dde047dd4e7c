package dev.regraft.processor.ir;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.TypeName;
import dev.regraft.processor.ir.Container.Kind;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.JavaTypes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Works out how a type holds children. */
final class ContainerReader {
  private final IrScope scope;
  private final JavaTypes java;
  private final NodeSearch search;
  private final Helpers helpers;

  /** For each type that a pattern may bind and that holds nested children, its container. */
  private final Map<TypeName, Code> byView = new HashMap<>();

  ContainerReader(IrScope scope, NodeSearch search, Helpers helpers) {
    this.scope = scope;
    this.search = search;
    this.helpers = helpers;
    java = scope.java;
  }

  Map<TypeName, Code> byView() {
    return byView;
  }

  /** Returns null if the type holds no nodes that can be reached. */
  @Nullable Container read(TypeMirror type, Set<Integer> nullDepths) {
    Container container = read(type, nullDepths, 0);
    if (container == null || !nullDepths.contains(0)) {
      return container;
    }
    if (container.kind() != Kind.NODE) {
      compared(container.view(), container.viewMaker());
    }
    Code orNull = Code.of(".orNull()");
    return around(container, Kind.NULLABLE, container.view(), false, orNull, orNull);
  }

  private @Nullable Container read(TypeMirror type, Set<Integer> nullDepths, int depth) {
    if (scope.isNode(type)) {
      return node(type, java.wildcarded(JavaTypes.element(type)));
    }
    ContainerType outer = ContainerType.of(java, type);
    if (outer == null) {
      return search.reaches(type) ? helper((DeclaredType) type) : null;
    }
    Container content = read(outer.content(), nullDepths, depth + 1);
    if (content == null) {
      return null;
    } else if (nullDepths.contains(depth + 1) && outer.kind() != Kind.OPTIONAL) {
      TypeMirror option = java.declared(Optional.class, content.view());
      content =
          around(content, Kind.OPTIONAL, option, true, Code.of(".orNullElement()"), inOptional());
    }
    return switch (outer.kind()) {
      case COLLECTION ->
          around(
              content,
              Kind.COLLECTION,
              java.declared(List.class, content.view()),
              !java.isSubclass(type, java.declared(List.class)),
              Code.of(".inCollection($L)", maker(outer, type)),
              Code.of(".inCollection($T.class)", List.class));
      case MAP ->
          around(
              content,
              Kind.MAP,
              java.declared(
                  Map.class, ((DeclaredType) type).getTypeArguments().get(0), content.view()),
              false,
              Code.of(".inMap($L)", maker(outer, type)),
              Code.of(".inMap($T.class)", Map.class));
      default ->
          around(
              content,
              Kind.OPTIONAL,
              java.declared(Optional.class, content.view()),
              false,
              inOptional(),
              inOptional());
    };
  }

  private static Code inOptional() {
    return Code.of(".inOptional()");
  }

  /** The engine knows the JDK's containers. For Guava's it gets a function. */
  private Code maker(ContainerType container, TypeMirror type) {
    TypeMirror raw = java.types.erasure(type);
    if (!container.isGuava()) {
      return Code.of("$T.class", raw);
    }
    Code order = Code.of("$T.orderOf(model)", Engine.CONTAINER);
    Code arguments =
        !container.isSorted()
            ? Code.of("items")
            : Code.of(container.kind() == Kind.MAP ? "items, $L" : "$L, items", order);
    String name = container.name().replace("ImmutableCollection", "ImmutableList");
    return Code.of(
        "(model, items) -> $T.copyOf($L)",
        java.types.erasure(requireNonNull(java.find(name)).asType()),
        arguments);
  }

  private Container node(TypeMirror sort, TypeMirror view) {
    return new Container(Kind.NODE, view, null, false, nodes(sort), nodes(view));
  }

  private Function<String, Code> nodes(TypeMirror sort) {
    return field ->
        Code.of("$T.nodes($S, $T.class)", Engine.CONTAINER, field, java.types.erasure(sort));
  }

  private Container helper(DeclaredType type) {
    List<DeclaredType> variants = new ArrayList<>(search.variants(type));
    boolean allowsNodes = variants.removeIf(scope::isNode);
    if (variants.isEmpty()) {
      // An interface that only nodes implement is seen as the root type, so operations match it.
      return node(type, scope.nodeType);
    }
    Function<String, Code> otherwise =
        allowsNodes ? nodes(type) : field -> Code.of("$T.helpers($S)", Engine.CONTAINER, field);
    Code classes =
        Code.join("", variants.stream().map(v -> Code.of(".or($L)", helpers.constant(v))).toList());
    Function<String, Code> maker = field -> Code.of("$L$L", otherwise.apply(field), classes);
    compared(type, maker);
    variants.forEach(variant -> compared(variant, maker));
    return new Container(Kind.HELPER, type, null, false, maker, maker);
  }

  private Container around(
      Container content, Kind kind, TypeMirror view, boolean converts, Code step, Code viewStep) {
    Container container =
        new Container(
            kind,
            view,
            content,
            converts || content.converts(),
            field -> Code.of("$L$L", content.maker().apply(field), step),
            field -> Code.of("$L$L", content.viewMaker().apply(field), viewStep));
    if (container.arity() == Field.Arity.NESTED && kind != Kind.NULLABLE) {
      compared(view, container.viewMaker());
    }
    return container;
  }

  private void compared(TypeMirror view, Function<String, Code> maker) {
    byView.putIfAbsent(TypeName.get(view), Code.of("$L.orNull()", maker.apply("a binding")));
  }
}
