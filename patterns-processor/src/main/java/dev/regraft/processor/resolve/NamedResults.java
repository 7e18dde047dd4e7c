package dev.regraft.processor.resolve;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Suggestions;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.parse.Definition;
import dev.regraft.processor.parse.ExprSyntax;
import dev.regraft.processor.parse.Name;
import dev.regraft.processor.rule.Result;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Resolves the uses of named patterns in expressions. Each argument is evaluated once. */
final class NamedResults {
  /** An argument that the body has several places for. */
  private record Shared(Result.Local local, Term value) {}

  /** The use whose body is being resolved, and the one in whose body its arguments stand. */
  private record Use(
      Definition definition,
      PatternAsResult pattern,
      Map<String, ExprSyntax> arguments,
      Map<String, Shared> shared,
      @Nullable Use caller) {
    boolean isWithin(Definition other) {
      return definition.equals(other) || (caller != null && caller.isWithin(other));
    }
  }

  private final ExprResolver resolver;
  private final SetScope scope;
  private @Nullable Use current;

  NamedResults(ExprResolver resolver, SetScope scope) {
    this.resolver = resolver;
    this.scope = scope;
  }

  boolean isInBody() {
    return current != null;
  }

  Term expand(ExprSyntax.Expanded syntax, @Nullable Slot expected) {
    Definition definition = definitionOf(syntax);
    Map<String, ExprSyntax> arguments = new HashMap<>();
    for (int i = 0; i < syntax.arguments().size(); i++) {
      arguments.put(definition.parameters().get(i).text(), syntax.arguments().get(i));
    }
    Use caller = current;
    try {
      PatternAsResult pattern = new PatternAsResult(scope, definition);
      Use use = new Use(definition, pattern, arguments, new LinkedHashMap<>(), caller);
      current = use;
      Term body = resolver.resolve(pattern.body, expected);
      Result whole = body.result();
      List<Shared> shared = List.copyOf(use.shared.values());
      for (int i = shared.size() - 1; i >= 0; i--) {
        whole = new Result.Let(shared.get(i).local, shared.get(i).value.result(), whole);
      }
      return new Term(whole, body.nullable());
    } catch (Problem problem) {
      throw caller == null ? problem.causedBy(syntax.span(), "in the named pattern") : problem;
    } finally {
      current = caller;
    }
  }

  private Definition definitionOf(ExprSyntax.Expanded syntax) {
    String name = syntax.name().text();
    Definition definition = scope.definitions.get(name);
    if (scope.faulty.contains(name)) {
      throw Problem.consequence(syntax.span(), Tag.UNKNOWN_EXTRACTOR);
    } else if (definition == null && scope.extractors.containsKey(name)) {
      throw Problem.at(
          syntax.span(),
          Tag.NOT_BUILDABLE,
          "@" + name + " is an extractor, which only matches; call a method, without the @");
    } else if (definition == null) {
      throw Problem.at(
          syntax.name().span(),
          Tag.UNKNOWN_EXTRACTOR,
          "no named pattern is called "
              + name
              + Suggestions.among(name, scope.definitions.keySet(), "define it with pattern"));
    } else if (current != null && current.isWithin(definition)) {
      throw Problem.at(
          syntax.span(),
          Tag.RECURSIVE_PATTERN,
          "@" + name + " is defined by itself; use a method for recursion");
    } else if (syntax.arguments().size() != definition.parameters().size()) {
      List<String> parameters = definition.parameters().stream().map(Name::text).toList();
      throw Positions.wrongArity("@" + name, parameters, syntax.arguments().size(), syntax.span());
    }
    scope.patternHolders.add(definition.span().source().element());
    return definition;
  }

  /** Returns the argument for a parameter of the body that is being resolved, or null. */
  @Nullable Term argument(String name, @Nullable Slot expected) {
    Use use = current;
    ExprSyntax syntax = use == null ? null : use.arguments.get(name);
    if (use == null || syntax == null) {
      return null;
    }
    Shared shared = use.shared.get(name);
    if (shared == null) {
      Term value;
      current = use.caller;
      try {
        value = resolver.resolve(syntax, expected);
      } finally {
        current = use;
      }
      if (use.pattern.uses(name) == 1 || value.isAtom() || value.form() instanceof Result.Absent) {
        return value;
      }
      TypeMirror boxed = scope.java.boxed(value.type());
      shared = new Shared(resolver.locals.create(name, value.result(), boxed), value);
      use.shared.put(name, shared);
    }
    return Conversions.cast(new Term(shared.local, shared.value.nullable()), shared.value.type());
  }
}
