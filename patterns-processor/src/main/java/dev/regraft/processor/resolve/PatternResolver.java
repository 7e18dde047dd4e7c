package dev.regraft.processor.resolve;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.regraft.processor.diagnostic.Limits;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Suggestions;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Viewpoint;
import dev.regraft.processor.parse.Definition;
import dev.regraft.processor.parse.Name;
import dev.regraft.processor.parse.PatternSyntax;
import dev.regraft.processor.rule.Binding;
import dev.regraft.processor.rule.Extractor;
import dev.regraft.processor.rule.Mark;
import dev.regraft.processor.rule.Pattern;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Resolves one rule's pattern against the types of the places that it matches. */
final class PatternResolver {
  final SetScope scope;
  final Binder binder;
  private final Map<String, Op> loopOps;
  private final OperationPatterns operations = new OperationPatterns(this);
  private final Span ruleSpan;
  private final boolean isOfScopeRule;
  private @Nullable Expansion expansion;

  private int parts;
  private int depth;

  PatternResolver(SetScope scope, Map<String, Op> loopOps, Span ruleSpan, boolean isOfScopeRule) {
    this.isOfScopeRule = isOfScopeRule;
    this.scope = scope;
    this.loopOps = loopOps;
    this.ruleSpan = ruleSpan;
    binder = new Binder(scope);
  }

  Pattern resolve(PatternSyntax syntax, Slot slot) {
    Limits.check(ruleSpan, ++parts, Limits.PARTS, "parts in one pattern, once it is expanded");
    Limits.check(ruleSpan, ++depth, 3 * Limits.NESTING, "levels of nesting, once it is expanded");
    Expansion outer = expansion;
    try {
      return resolveKind(syntax, slot);
    } finally {
      // After a fault, the neighbours of this pattern are still resolved.
      expansion = outer;
      depth--;
    }
  }

  private Pattern resolveKind(PatternSyntax syntax, Slot slot) {
    if (syntax instanceof PatternSyntax.Wildcard) {
      return new Pattern.Any();
    } else if (syntax instanceof PatternSyntax.Caret) {
      return mark(syntax.span(), slot);
    } else if (syntax instanceof PatternSyntax.Grouped grouped) {
      return resolve(grouped.inner(), slot);
    } else if (syntax instanceof PatternSyntax.Named named) {
      return named(named, slot);
    } else if (syntax instanceof PatternSyntax.Bound bound) {
      return bound(bound, slot);
    } else if (syntax instanceof PatternSyntax.Literal literal) {
      return present(slot, s -> new Literals(scope).of(literal.value(), s.type(), literal.span()));
    } else if (syntax instanceof PatternSyntax.Applied applied) {
      return applied(applied, slot);
    } else if (syntax instanceof PatternSyntax.Extracted use) {
      return extracted(use, slot);
    } else if (syntax instanceof PatternSyntax.Or or) {
      return binder.either(
          or.alternatives().stream()
              .<Supplier<Pattern>>map(alternative -> () -> resolve(alternative, slot))
              .toList(),
          or.span());
    } else if (syntax instanceof PatternSyntax.Not not) {
      return new Pattern.Not(binder.enclosed(() -> resolve(not.inner(), slot)));
    } else if (syntax instanceof PatternSyntax.Listed listed) {
      return present(slot, s -> new ListPatterns(this).sequence(listed, s.type()));
    }
    throw Problem.at(
        syntax.span(), Tag.SYNTAX, "these dots belong in a list or a chain, as in [x, rest..]");
  }

  /** The path of the mark is left to {@link MarkedChildren}. */
  private Pattern mark(Span span, Slot slot) {
    if (!isOfScopeRule) {
      throw Problem.at(
          span, Tag.BAD_SCOPE, "^ belongs in a scope rule; begin the rule with scope, or write _");
    } else if (!scope.ir.isNode(slot.type())) {
      throw Problem.at(
          span,
          Tag.BAD_SCOPE,
          "^ marks one child, but here stands "
              + Names.ofType(slot.type())
              + (JavaTypes.is(slot.type(), List.class)
                  ? "; for each element, write [.., ^, ..]"
                  : JavaTypes.is(slot.type(), Optional.class)
                      ? "; write Some(^)"
                      : "; put it in the place of a node"));
    }
    return present(slot, unused -> Mark.at(""));
  }

  /** A pattern that looks into a nullable field asks for it to be present. */
  private static Pattern present(Slot slot, Function<Slot, Pattern> inner) {
    Pattern pattern = inner.apply(Slot.of(slot.type()));
    return slot.nullable() ? new Pattern.Some(false, pattern) : pattern;
  }

  @Nullable Op loopOp(String name) {
    return expansion == null ? loopOps.get(name) : null;
  }

  private Pattern named(PatternSyntax.Named named, Slot slot) {
    Name first = named.path().get(0);
    if (named.variable() != null && loopOp(first.text()) == null) {
      return variable(first, Binding.of(slot.type(), slot.nullable()), new Pattern.Any());
    }
    if (named.path().size() == 1 && first.text().equals("None") && isOption(slot, "None")) {
      return new Pattern.None(inOptional(slot, named.span()));
    }
    return present(
        slot,
        s ->
            named.path().size() == 1
                    && (scope.ir.isNode(s.type()) || isHelperClass(first, s.type()))
                ? operations.bare(first, s.type())
                : new Literals(scope).constant(named, s.type()));
  }

  private boolean isHelperClass(Name name, TypeMirror slot) {
    return HelperTerms.find(scope.ir, name.text(), slot) != null;
  }

  /** An IR may have operations named Some and None of its own. */
  private boolean isOption(Slot slot, String word) {
    return slot.nullable()
        || JavaTypes.is(slot.type(), Optional.class)
        || scope.ir.op(word) == null;
  }

  private static boolean inOptional(Slot slot, Span span) {
    if (!slot.nullable() && !JavaTypes.is(slot.type(), Optional.class)) {
      throw Problem.at(
          span,
          Tag.TYPE_MISMATCH,
          "Some and None need an Optional or @Nullable field, but here stands "
              + Names.ofType(slot.type())
              + ", which is always there; match it directly");
    }
    return !slot.nullable();
  }

  /** Binds a name. A parameter of a named pattern also matches its argument. */
  Pattern variable(Name name, Binding binding, Pattern inner) {
    String text = name.text();
    if (text.equals("ctx") || text.equals("null") || loopOp(text) != null) {
      throw Problem.at(
          name.span(),
          Tag.DUPLICATE_NAME,
          text.equals("null")
              ? "null would be a binding; write None for an absent value"
              : text + " is the name of the context or of a for-block; choose another");
    }
    Expansion current = expansion;
    if (current == null && scope.isParameter(text)) {
      throw Problem.at(
          name.span(),
          Tag.DUPLICATE_NAME,
          text
              + " is a parameter of the function; bind another name, and compare the two in a guard");
    } else if (current == null) {
      binder.bind(text, binding, name.span());
      return new Pattern.Bind(text, inner);
    }
    binder.bind(text + current.suffix(), binding, name.span());
    PatternSyntax argument = current.arguments().get(text);
    if (argument == null) {
      return new Pattern.Bind(text + current.suffix(), inner);
    }
    expansion = current.caller();
    Pattern given = resolve(argument, new Slot(binding.type(), binding.nullable()));
    expansion = current;
    return new Pattern.Bind(text + current.suffix(), both(given, inner, argument.span()));
  }

  /** For {@code parameter @ p}, whose argument may only add names. */
  private static Pattern both(Pattern given, Pattern inner, Span span) {
    if (inner instanceof Pattern.Any) {
      return given;
    } else if (given instanceof Pattern.Any) {
      return inner;
    } else if (given instanceof Pattern.Bind bind) {
      return new Pattern.Bind(bind.name(), both(bind.inner(), inner, span));
    }
    throw Problem.at(
        span, Tag.TYPE_MISMATCH, "the named pattern binds this parameter with @; pass a name or _");
  }

  private Pattern bound(PatternSyntax.Bound bound, Slot slot) {
    if (bound.inner() instanceof PatternSyntax.Named alias
        && isExtractor(alias.path().get(0).text())) {
      throw Problem.at(
          alias.span(),
          Tag.SYNTAX,
          "this would be a second binding; for the extractor write @" + alias.span().text());
    }
    Pattern inner = resolve(bound.inner(), slot);
    boolean present = inner instanceof Pattern.Some some && !some.inOptional();
    Set<Op> ops = (present ? inner.inside().get(0) : inner).rootOps();
    TypeMirror type =
        ops != null && scope.ir.isNode(slot.type())
            ? scope.ir.typeOf(ops, slot.type())
            : slot.type();
    if ((present ? inner.inside().get(0) : inner) instanceof Pattern.Extract helper
        && helper.extractor().method() == null) {
      type = helper.extractor().subject();
    }
    if (!scope.viewpoint.sees(type)) {
      type = slot.type();
    }
    scope.viewpoint.use(type);
    return variable(bound.name(), Binding.of(type, slot.nullable() && !present), inner);
  }

  private boolean isExtractor(String name) {
    return scope.extractors.containsKey(name) || scope.definitions.containsKey(name);
  }

  private Pattern applied(PatternSyntax.Applied applied, Slot slot) {
    Name head = applied.heads().get(0);
    boolean plain = applied.isPlain();
    List<PatternSyntax> arguments = applied.positional();
    if (plain && head.text().equals("Some") && isOption(slot, "Some")) {
      boolean inOptional = inOptional(slot, applied.span());
      requireCount("Some", 1, arguments.size(), applied.span());
      TypeMirror content =
          inOptional ? scope.java.contentOf(slot.type(), Optional.class) : slot.type();
      return new Pattern.Some(
          inOptional, resolve(arguments.get(0), Slot.of(requireNonNull(content))));
    }
    if (plain
        && loopOp(head.text()) == null
        && scope.ir.op(head.text()) == null
        && isExtractor(head.text())) {
      return extracted(new PatternSyntax.Extracted(head, arguments, applied.span()), slot);
    }
    return present(slot, s -> operations.applied(applied, s.type()));
  }

  private Pattern extracted(PatternSyntax.Extracted use, Slot slot) {
    String name = use.name().text();
    if (scope.faulty.contains(name)) {
      throw Problem.consequence(use.span(), Tag.UNKNOWN_EXTRACTOR);
    }
    Definition definition = scope.definitions.get(name);
    if (definition != null) {
      scope.patternHolders.add(definition.span().source().element());
      return expand(definition, use, slot);
    }
    Extractor extractor = scope.extractors.get(name);
    if (extractor != null) {
      if (extractor.functions() != null) {
        scope.requireOneFunction(use.name());
      }
      return present(slot, s -> extract(extractor, use, s.type()));
    }
    if (scope.functionSets.stream()
        .flatMap(set -> scope.viewpoint.members(set, name).stream())
        .anyMatch(member -> member.getModifiers().contains(Modifier.ABSTRACT))) {
      throw Problem.at(
          use.span(),
          Tag.WRONG_ARITY,
          name
              + " takes further arguments, which a pattern cannot give; call it in a let or a guard");
    }
    List<String> known = new ArrayList<>(scope.extractors.keySet());
    known.addAll(scope.definitions.keySet());

    throw Problem.at(
        use.name().span(),
        Tag.UNKNOWN_EXTRACTOR,
        "no extractor or named pattern is called "
            + name
            + (loopOp(name) != null
                ? "; to bind the operation, put a blank after the @"
                : Suggestions.among(name, known, "define it with @Extractor")));
  }

  private Pattern expand(Definition definition, PatternSyntax.Extracted use, Slot slot) {
    Expansion outer = expansion;
    if (outer != null && outer.isWithin(definition)) {
      throw Problem.at(
          use.span(),
          Tag.RECURSIVE_PATTERN,
          "@" + use.name().text() + " is defined by itself; use an @Extractor for recursion");
    }
    List<PatternSyntax> given = use.arguments() == null ? List.of() : use.arguments();
    requireCount("@" + use.name().text(), definition.parameters().size(), given.size(), use.span());
    Map<String, PatternSyntax> arguments = new HashMap<>();
    for (int i = 0; i < given.size(); i++) {
      arguments.put(definition.parameters().get(i).text(), given.get(i));
    }
    expansion = new Expansion(definition, arguments, binder.newSuffix(), outer);
    try {
      return resolve(definition.body(), slot);
    } catch (Problem problem) {
      boolean inRule = outer == null && !use.span().equals(definition.name().span());
      throw inRule ? problem.causedBy(use.span(), "in the named pattern") : problem;
    } finally {
      expansion = outer;
    }
  }

  private Pattern extract(Extractor extractor, PatternSyntax.Extracted use, TypeMirror subject) {
    ExecutableElement method = requireNonNull(extractor.method());
    scope.use(method, use.span());
    scope.use(Viewpoint.ownerOf(method), use.span());
    if (!accepts(extractor.subject(), subject)) {
      throw Problem.at(
          use.span(),
          Tag.TYPE_MISMATCH,
          "@%s takes %s, but here stands %s; use it where the types fit, or widen its parameter"
              .formatted(
                  extractor.name(), Names.ofType(extractor.subject()), Names.ofType(subject)));
    }
    List<PatternSyntax> given = use.arguments() == null ? List.of() : use.arguments();
    boolean spread = given.size() > 1;
    if (!given.isEmpty()) {
      int most =
          extractor.kind() == Extractor.Kind.TEST ? 0 : Math.max(1, extractor.components().size());
      requireCount(
          "@" + extractor.name(), spread || most == 0 ? most : 1, given.size(), use.span());
    }
    List<Pattern> outputs = new ArrayList<>();
    for (int i = 0; i < given.size(); i++) {
      Extractor.Component component = spread ? extractor.components().get(i) : null;
      if (component != null) {
        scope.use(component.type(), use.span());
      }
      outputs.add(
          resolve(
              given.get(i),
              component == null
                  ? Slot.of(extractor.value())
                  : new Slot(component.type(), component.nullable())));
    }
    return new Pattern.Extract(extractor, spread, outputs);
  }

  private boolean accepts(TypeMirror parameter, TypeMirror subject) {
    JavaTypes java = scope.java;
    if (scope.ir.isNode(parameter) && scope.ir.isNode(subject)) {
      return !Collections.disjoint(scope.ir.opsOf(parameter), scope.ir.opsOf(subject));
    }
    return java.types.isAssignable(subject, parameter)
        || (java.isSubclass(parameter, subject)
            && !(TypeName.get(parameter) instanceof ParameterizedTypeName));
  }

  private static void requireCount(String what, int expected, int given, Span span) {
    if (expected != given) {
      throw Problem.at(
          span,
          Tag.WRONG_ARITY,
          "%s takes %d pattern%s, not %d; write %s%s"
              .formatted(
                  what,
                  expected,
                  expected == 1 ? "" : "s",
                  given,
                  what,
                  expected == 0
                      ? ""
                      : "(" + String.join(", ", Collections.nCopies(expected, "_")) + ")"));
    }
  }
}
