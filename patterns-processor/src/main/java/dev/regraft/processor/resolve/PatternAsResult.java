package dev.regraft.processor.resolve;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.parse.Definition;
import dev.regraft.processor.parse.ExprSyntax;
import dev.regraft.processor.parse.Name;
import dev.regraft.processor.parse.PatternSyntax;
import dev.regraft.processor.parse.PatternSyntax.Applied;
import dev.regraft.processor.parse.PatternSyntax.Style;
import dev.regraft.processor.parse.RuleSyntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads a named pattern, or a side of {@code <~>}, as the expression that builds what it matches.
 */
final class PatternAsResult {
  private final SetScope scope;

  /** How often the body names each parameter. */
  private final Map<String, Integer> uses = new HashMap<>();

  /** Whether it is a side of {@code <~>}, whose names are those of the other side. */
  private final boolean isSide;

  /** The variables of the for-blocks around such a side, which stand for operations. */
  private final List<String> loopVariables;

  final ExprSyntax body;

  PatternAsResult(SetScope scope, Definition definition) {
    this.scope = scope;
    isSide = false;
    loopVariables = List.of();
    definition.parameters().forEach(parameter -> uses.put(parameter.text(), 0));
    body = read(definition.body());
    for (Name parameter : definition.parameters()) {
      if (uses(parameter.text()) == 0) {
        throw refused(parameter.span(), "has no place for " + parameter.text());
      }
    }
  }

  private PatternAsResult(SetScope scope, RuleSyntax rule, PatternSyntax side) {
    loopVariables = rule.loops().stream().map(loop -> loop.variable().text()).toList();
    this.scope = scope;
    isSide = true;
    body = read(side);
  }

  static ExprSyntax ofSide(SetScope scope, RuleSyntax rule, PatternSyntax side) {
    return new PatternAsResult(scope, rule, side).body;
  }

  int uses(String parameter) {
    return uses.getOrDefault(parameter, 0);
  }

  private ExprSyntax read(PatternSyntax pattern) {
    if (pattern instanceof PatternSyntax.Grouped grouped) {
      return read(grouped.inner());
    } else if (pattern instanceof PatternSyntax.Literal literal) {
      return new ExprSyntax.Literal(literal.value(), literal.span());
    } else if (pattern instanceof PatternSyntax.Named named) {
      return named(named);
    } else if (pattern instanceof PatternSyntax.Listed listed) {
      return listed(null, listed.items(), listed.span());
    } else if (pattern instanceof PatternSyntax.Extracted use) {
      return nested(use.name(), requireNonNullElse(use.arguments(), List.of()), use.span());
    } else if (pattern instanceof Applied applied && applied.heads().size() == 1) {
      return applied(applied);
    }
    throw refused(
        pattern.span(),
        (pattern instanceof PatternSyntax.Or || pattern instanceof Applied)
            ? "has alternatives"
            : pattern instanceof PatternSyntax.Bound ? "binds with @" : "leaves a part open");
  }

  private ExprSyntax named(PatternSyntax.Named named) {
    Name variable = named.variable();
    if (variable != null
        && !isSide
        && uses.computeIfPresent(variable.text(), (name, n) -> n + 1) == null) {
      throw refused(named.span(), "binds " + variable.text() + ", which is no parameter");
    }
    return named.asExpression();
  }

  private ExprSyntax nested(Name name, List<PatternSyntax> arguments, Span span) {
    if (scope.extractors.containsKey(name.text()) && !scope.definitions.containsKey(name.text())) {
      throw refused(span, "calls an extractor");
    }
    return new ExprSyntax.Expanded(name, arguments.stream().map(this::read).toList(), span);
  }

  private ExprSyntax listed(@Nullable Name chain, List<PatternSyntax> items, Span span) {
    return new ExprSyntax.Listed(chain, items.stream().map(this::item).toList(), span);
  }

  private ExprSyntax.Item item(PatternSyntax item) {
    return item instanceof PatternSyntax.Dots dots
            && dots.inner() instanceof PatternSyntax.Named run
            && run.variable() != null
        ? new ExprSyntax.Item(named(run), true)
        : new ExprSyntax.Item(read(item), false);
  }

  private ExprSyntax applied(Applied applied) {
    Name head = applied.heads().get(0);
    Span span = applied.span();
    Op op = scope.builtIr.op(head.text());
    List<PatternSyntax> items = applied.positional();
    if (applied.style() == Style.CHAIN) {
      return listed(head, items, span);
    } else if (applied.isPlain() && head.text().equals("Some")) {
      return new ExprSyntax.Call(null, head, items.stream().map(this::read).toList(), span);
    } else if (applied.isPlain()
        && op == null
        && !loopVariables.contains(head.text())
        && HelperTerms.find(scope.builtIr, head.text(), null) == null
        && !scope.builtIr.families().containsKey(head.text())) {
      return nested(head, items, span);
    }
    List<ExprSyntax> positional = new ArrayList<>();
    List<ExprSyntax.Assignment> fields = new ArrayList<>();
    if (op != null && OperationPatterns.searchesList(op, applied)) {
      Name list = new Name(op.owner().children().get(0).name(), span);
      fields.add(new ExprSyntax.Assignment(list, listed(null, items, span)));
    } else {
      // Dots may stand for implicit fields. Any other field that is left out is reported later.
      items.stream()
          .filter(item -> !(item instanceof PatternSyntax.Dots dots && dots.inner() == null))
          .forEach(item -> positional.add(read(item)));
    }
    for (PatternSyntax.Argument named : applied.named()) {
      fields.add(new ExprSyntax.Assignment(requireNonNull(named.field()), read(named.pattern())));
    }
    return new ExprSyntax.Struct(head, positional, fields, null, span);
  }

  private Problem refused(Span span, String reason) {
    return Problem.at(
        span,
        Tag.NOT_BUILDABLE,
        "this pattern cannot build a node, since it "
            + reason
            + (isSide ? "; write a rule with ~> for each direction" : "; write the result out"));
  }
}
