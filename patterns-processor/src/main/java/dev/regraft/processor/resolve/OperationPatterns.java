package dev.regraft.processor.resolve;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.TypeName;
import dev.regraft.processor.diagnostic.Faults;
import dev.regraft.processor.diagnostic.Limits;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Suggestions;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.parse.Name;
import dev.regraft.processor.parse.PatternSyntax;
import dev.regraft.processor.parse.PatternSyntax.Applied;
import dev.regraft.processor.parse.PatternSyntax.Argument;
import dev.regraft.processor.parse.PatternSyntax.Style;
import dev.regraft.processor.rule.Pattern;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;

/** Resolves the patterns that name operations, and pairs their arguments with fields. */
record OperationPatterns(PatternResolver resolver) {
  /** An operation, and whether it was named by its class, so that its operator is a field. */
  private record Head(Op op, boolean byFamily) {}

  private record Assigned(Field field, PatternSyntax pattern) {}

  /** Resolves a name without brackets: an operation without fields, or a family. */
  Pattern bare(Name name, TypeMirror slot) {
    List<Head> heads = heads(name, slot);
    return heads.get(0).byFamily
        ? new Pattern.Node(heads.stream().map(Head::op).toList(), false, List.of())
        : applied(new Applied(List.of(name), Style.TUPLE, List.of(), name.span()), slot);
  }

  Pattern applied(Applied syntax, TypeMirror slot) {
    // Heads with like fields share one copy of the arguments, which keeps nesting linear.
    Map<Object, List<Head>> alike = new LinkedHashMap<>();
    syntax.heads().stream()
        .flatMap(name -> heads(name, slot).stream())
        .distinct()
        .forEach(
            head ->
                alike.computeIfAbsent(likeness(head, syntax), key -> new ArrayList<>()).add(head));
    List<Supplier<Pattern>> alternatives = new ArrayList<>();
    alike
        .values()
        .forEach(
            heads ->
                alternatives.add(
                    () ->
                        HelperTerms.lowered(
                            resolver.scope.ir, node(heads, syntax), syntax.span())));
    return alternatives.size() == 1
        ? alternatives.get(0).get()
        : resolver.binder.either(alternatives, syntax.span());
  }

  private Object likeness(Head head, Applied syntax) {
    if (syntax.style() == Style.CHAIN || HelperTerms.isHelper(resolver.scope.ir, head.op)) {
      return head.op;
    }
    return (searchesList(head.op, syntax)
            ? Stream.concat(
                head.op.owner().children().stream(),
                withNamed(head.op, List.of(), syntax).stream().map(Assigned::field))
            : assign(head, syntax).stream().map(Assigned::field))
        .map(
            field -> List.of(field.name(), field.role(), field.arity(), TypeName.get(field.type())))
        .toList();
  }

  private List<Head> heads(Name name, TypeMirror slot) {
    SetScope scope = resolver.scope;
    Op helper = HelperTerms.find(scope.ir, name.text(), slot);
    if (helper != null) {
      scope.use(helper, name.span());
      return List.of(new Head(helper, false));
    }
    Op op = resolver.loopOp(name.text());
    op = op == null ? scope.ir.op(name.text()) : op;
    IrModel.Family family = scope.ir.families().get(name.text());
    if (op == null && family == null && scope.ir.helpers(name.text(), null).isEmpty()) {
      throw scope.unknownOperation(name);
    } else if (op == null && family == null) {
      throw Problem.at(
          name.span(),
          Tag.TYPE_MISMATCH,
          "%s is a helper class, and cannot stand where the type is %s; match the node that holds it"
              .formatted(name.text(), Names.ofType(slot)));
    }
    if (!scope.ir.isNode(slot)) {
      String advice =
          scope.ir.holdsNodes(slot, Optional.class)
              ? "; write Some(...) around it"
              : scope.ir.holdsNodes(slot, List.class)
                  ? "; write [...] around it"
                  : "; write a literal or a name";
      throw Problem.at(
          name.span(),
          Tag.TYPE_MISMATCH,
          name.text() + " is an operation, but here stands " + Names.ofType(slot) + advice);
    }
    List<Op> possible = new ArrayList<>(op == null ? requireNonNull(family).ops() : List.of(op));
    possible.retainAll(scope.ir.opsOf(slot));
    if (possible.isEmpty()) {
      throw Problem.at(
          name.span(),
          Tag.WRONG_SORT,
          name.text()
              + " can never stand here, where the type is "
              + Names.ofType(slot)
              + Suggestions.choices(
                  name.text(), scope.ir.opsOf(slot).stream().map(Op::name).toList()));
    }
    boolean byFamily = op == null;
    possible.forEach(each -> scope.use(each, name.span()));
    return possible.stream().map(each -> new Head(each, byFamily)).toList();
  }

  private Pattern node(List<Head> heads, Applied syntax) {
    Head first = heads.get(0);
    List<Op> ops = heads.stream().map(Head::op).distinct().toList();
    if (syntax.style() == Style.CHAIN) {
      if (!syntax.named().isEmpty()) {
        throw Problem.at(
            requireNonNull(syntax.named().get(0).field()).span(),
            Tag.SYNTAX,
            "a chain has terms, and no fields; bind its top with @, and test that in a guard");
      }
      return new ListPatterns(resolver).chain(first.op, syntax.positional(), syntax.span());
    }
    boolean searches = searchesList(first.op, syntax);
    List<Pattern.Part> parts = new ArrayList<>();
    if (searches) {
      Field list = first.op.owner().children().get(0);
      Pattern elements =
          new ListPatterns(resolver).unordered(list, syntax.positional(), syntax.span());
      parts.add(new Pattern.Part(list.name(), elements));
    }
    Faults faults = new Faults();
    for (Assigned assigned :
        searches ? withNamed(first.op, List.of(), syntax) : assign(first, syntax)) {
      faults.addTo(
          parts,
          () ->
              new Pattern.Part(
                  assigned.field.name(),
                  resolver.resolve(assigned.pattern, Slot.of(assigned.field))));
    }
    faults.throwIfAny();
    return new Pattern.Node(ops, syntax.style() == Style.ANY_ORDER && !searches, parts);
  }

  static boolean searchesList(Op op, Applied syntax) {
    List<Field> children = op.owner().children();
    return syntax.style() == Style.ANY_ORDER
        && children.size() == 1
        && children.get(0).arity() == Field.Arity.LIST;
  }

  private List<Assigned> assign(Head head, Applied syntax) {
    List<PatternSyntax> positional = new ArrayList<>(syntax.positional());
    PatternSyntax last =
        syntax.style() == Style.STRUCT && !positional.isEmpty()
            ? syntax.arguments().get(syntax.arguments().size() - 1).pattern()
            : positional.isEmpty() ? null : positional.get(positional.size() - 1);
    boolean open = last instanceof PatternSyntax.Dots dots && dots.inner() == null;
    if (syntax.style() == Style.ANY_ORDER) {
      requireSwappable(head.op, syntax);
    } else if (open) {
      positional.remove(positional.size() - 1);
    }
    for (PatternSyntax pattern : positional) {
      if (pattern instanceof PatternSyntax.Dots dots) {
        throw Problem.at(
            dots.span(),
            Tag.SYNTAX,
            syntax.style() == Style.ANY_ORDER
                ? "to find terms among others, write a chain: " + head.op + "*[p, q, rest..]"
                : "here .. stands alone and last; a list needs brackets, as in [x, rest..]");
      }
    }
    return syntax.style() == Style.STRUCT
        ? withNamed(head.op, List.of(), syntax)
        : byPosition(head, positional, open, syntax);
  }

  /** Adds the fields that are named to those that are given by position. */
  private List<Assigned> withNamed(Op op, List<Assigned> positional, Applied syntax) {
    List<Assigned> assigned = new ArrayList<>(positional);
    for (Argument argument : syntax.named()) {
      Name name = requireNonNull(argument.field());
      Field field = op.owner().field(name.text());
      if (field == null) {
        throw resolver.scope.unknownField(op, name);
      }
      if (assigned.stream().anyMatch(other -> other.field.name().equals(name.text()))) {
        throw Positions.givenTwice(name);
      }
      if (field.isChild() && syntax.style() == Style.ANY_ORDER) {
        throw Problem.at(
            name.span(),
            Tag.NOT_SWAPPABLE,
            "children in any order have no names; leave this one's out, or write " + op + "(...)");
      }
      assigned.add(new Assigned(field, argument.pattern()));
    }
    return assigned;
  }

  private List<Assigned> byPosition(
      Head head, List<PatternSyntax> patterns, boolean open, Applied syntax) {
    List<Field> all = Positions.all(head.op, head.byFamily);
    List<Field> usual = Positions.usual(all);
    List<Field> children = head.op.owner().children();
    boolean anyOrder = syntax.style() == Style.ANY_ORDER;
    int count = patterns.size();
    List<Field> fields;
    if (count == usual.size() || (count < usual.size() && !anyOrder)) {
      fields = usual;
    } else if (count == all.size()) {
      fields = all;
    } else if (anyOrder && count == children.size()) {
      fields = children;
    } else {
      throw Positions.wrongArity(head.op, usual, count, syntax.span());
    }
    List<Assigned> assigned =
        withNamed(
            head.op,
            IntStream.range(0, count)
                .mapToObj(i -> new Assigned(fields.get(i), patterns.get(i)))
                .toList(),
            syntax);
    long given = assigned.stream().map(Assigned::field).filter(usual::contains).count();
    if (given < usual.size() && !open && !anyOrder) {
      throw Positions.wrongArity(head.op, usual, (int) given, syntax.span());
    }
    return assigned;
  }

  private static void requireSwappable(Op op, Applied syntax) {
    List<Field> children = op.owner().children();
    String obstacle = children.size() < 2 ? "it has fewer than two children" : null;
    for (Field child : children) {
      Field first = children.get(0);
      if (child.arity() != first.arity() || !JavaTypes.same(child.type(), first.type())) {
        obstacle = "its children " + first.name() + " and " + child.name() + " differ in type";
      }
    }
    if (obstacle != null) {
      throw Problem.at(
          syntax.span(),
          Tag.NOT_SWAPPABLE,
          "the operands of %s cannot be swapped, since %s; write %s(...)"
              .formatted(op, obstacle, op));
    }
    Limits.check(syntax.span(), children.size(), Limits.SWAPPED_CHILDREN, "children in any order");
  }
}
