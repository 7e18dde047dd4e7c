package dev.regraft.processor.resolve;

import dev.regraft.processor.diagnostic.Limits;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.parse.Name;
import dev.regraft.processor.parse.PatternSyntax;
import dev.regraft.processor.rule.Binding;
import dev.regraft.processor.rule.Pattern;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Resolves the patterns of lists and chains. */
record ListPatterns(PatternResolver resolver) {
  private record Picked(List<Pattern> items, @Nullable Pattern rest) {}

  Pattern sequence(PatternSyntax.Listed listed, TypeMirror type) {
    TypeMirror content = resolver.scope.java.contentOf(type, List.class);
    if (content == null) {
      throw Problem.at(
          listed.span(),
          Tag.TYPE_MISMATCH,
          "this pattern needs a List, but here stands "
              + Names.ofType(type)
              + "; leave out the brackets");
    }
    List<Pattern> items = new ArrayList<>();
    for (PatternSyntax item : listed.items()) {
      items.add(
          item instanceof PatternSyntax.Dots dots
              ? run(dots, type, content)
              : resolver.resolve(item, Slot.of(content)));
    }
    return new Pattern.Sequence(items);
  }

  private Pattern run(PatternSyntax.Dots dots, TypeMirror list, TypeMirror content) {
    Name name = nameOf(dots);
    PatternSyntax each =
        dots.inner() instanceof PatternSyntax.Bound bound
            ? bound.inner()
            : name == null ? dots.inner() : null;
    return new Pattern.Run(
        each == null || each instanceof PatternSyntax.Wildcard
            ? new Pattern.Any()
            : resolver.binder.enclosed(() -> resolver.resolve(each, Slot.of(content))),
        name == null
            ? new Pattern.Any()
            : resolver.variable(name, Binding.of(list, false), new Pattern.Any()));
  }

  private static @Nullable Name nameOf(PatternSyntax.Dots dots) {
    if (dots.inner() instanceof PatternSyntax.Bound bound) {
      return bound.name();
    }
    return dots.inner() instanceof PatternSyntax.Named named ? named.variable() : null;
  }

  Pattern unordered(Field list, List<PatternSyntax> items, Span span) {
    Picked picked = pick(items, list.content(), null, span);
    return new Pattern.Unordered(picked.items, picked.rest);
  }

  Pattern chain(Op op, List<PatternSyntax> items, Span span) {
    resolver.binder.noteChain(op);
    Picked picked = pick(items, resolver.scope.termType(op, span), op, span);
    if (picked.items.size() < (picked.rest == null ? 2 : 1)) {
      throw Problem.at(
          span,
          Tag.WRONG_ARITY,
          "a chain pattern needs two terms, or one and the rest, as in " + op + "*[p, rest..]");
    }
    return new Pattern.Chained(op, picked.items, picked.rest);
  }

  private Picked pick(
      List<PatternSyntax> syntax, TypeMirror content, @Nullable Op chain, Span span) {
    List<Pattern> items = new ArrayList<>();
    PatternSyntax.Dots dots = null;
    for (PatternSyntax item : syntax) {
      if (!(item instanceof PatternSyntax.Dots found)) {
        items.add(resolver.resolve(item, Slot.of(content)));
      } else if (dots == null
          && (found.inner() == null
              || (found.inner() instanceof PatternSyntax.Named && nameOf(found) != null))) {
        dots = found;
      } else {
        throw Problem.at(
            item.span(), Tag.SYNTAX, "terms in any order leave one rest: write .. or rest.. once");
      }
    }
    Limits.check(span, items.size(), Limits.SEARCHED_TERMS, "terms to search for");
    if (dots == null) {
      return new Picked(items, null);
    }
    Name name = nameOf(dots);
    Binding rest =
        new Binding(
            resolver.scope.java.declared(List.class, content),
            false,
            chain,
            chain != null && items.size() < 2);
    return new Picked(
        items, name == null ? new Pattern.Any() : resolver.variable(name, rest, new Pattern.Any()));
  }
}
