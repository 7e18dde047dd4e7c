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
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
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
    alike.values().forEach(heads -> alternatives.add(() -> node(heads, syntax)));
    return alternatives.size() == 1
        ? alternatives.get(0).get()
        : resolver.binder.either(alternatives, syntax.span());
  }

  private Object likeness(Head head, Applied syntax) {
    if (syntax.style() == Style.CHAIN) {
      return head.op;
    }
    return (searchesList(head.op, syntax)
            ? head.op.owner().children().stream()
            : assign(head, syntax).stream().map(Assigned::field))
        .map(
            field -> List.of(field.name(), field.role(), field.arity(), TypeName.get(field.type())))
        .toList();
  }

  private List<Head> heads(Name name, TypeMirror slot) {
    SetScope scope = resolver.scope;
    Op op = resolver.loopOp(name.text());
    op = op == null ? scope.ir.op(name.text()) : op;
    IrModel.Family family = scope.ir.families().get(name.text());
    if (op == null && family == null) {
      throw scope.unknownOperation(name);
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
    List<PatternSyntax> items = syntax.arguments().stream().map(Argument::pattern).toList();
    if (syntax.style() == Style.CHAIN) {
      return new ListPatterns(resolver).chain(first.op, items, syntax.span());
    }
    if (searchesList(first.op, syntax)) {
      Field list = first.op.owner().children().get(0);
      Pattern elements = new ListPatterns(resolver).unordered(list, items, syntax.span());
      return new Pattern.Node(ops, false, List.of(new Pattern.Part(list.name(), elements)));
    }
    List<Pattern.Part> parts = new ArrayList<>();
    Faults faults = new Faults();
    for (Assigned assigned : assign(first, syntax)) {
      faults.addTo(
          parts,
          () ->
              new Pattern.Part(
                  assigned.field.name(),
                  resolver.resolve(assigned.pattern, Slot.of(assigned.field))));
    }
    faults.throwIfAny();
    return new Pattern.Node(ops, syntax.style() == Style.ANY_ORDER, parts);
  }

  private static boolean searchesList(Op op, Applied syntax) {
    List<Field> children = op.owner().children();
    return syntax.style() == Style.ANY_ORDER
        && children.size() == 1
        && children.get(0).arity() == Field.Arity.LIST;
  }

  private List<Assigned> assign(Head head, Applied syntax) {
    List<Argument> arguments = new ArrayList<>(syntax.arguments());
    boolean open =
        !arguments.isEmpty()
            && arguments.get(arguments.size() - 1).pattern() instanceof PatternSyntax.Dots dots
            && dots.inner() == null;
    if (syntax.style() == Style.ANY_ORDER) {
      requireSwappable(head.op, syntax);
    } else if (open) {
      arguments.remove(arguments.size() - 1);
    }
    for (Argument argument : arguments) {
      if (argument.pattern() instanceof PatternSyntax.Dots dots) {
        throw Problem.at(
            dots.span(),
            Tag.SYNTAX,
            syntax.style() == Style.ANY_ORDER
                ? "to find terms among others, write a chain: " + head.op + "*[p, q, rest..]"
                : "here .. stands alone and last; a list needs brackets, as in [x, rest..]");
      }
    }
    return syntax.style() == Style.STRUCT
        ? byName(head.op, arguments)
        : byPosition(head, arguments, open, syntax);
  }

  private List<Assigned> byName(Op op, List<Argument> arguments) {
    List<Assigned> assigned = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (Argument argument : arguments) {
      Name name = requireNonNull(argument.field());
      Field field = op.owner().field(name.text());
      if (field == null) {
        throw resolver.scope.unknownField(op, name);
      }
      if (!seen.add(name.text())) {
        throw Problem.at(name.span(), Tag.DUPLICATE_NAME, "this field is given twice; remove one");
      }
      assigned.add(new Assigned(field, argument.pattern()));
    }
    return assigned;
  }

  private static List<Assigned> byPosition(
      Head head, List<Argument> arguments, boolean open, Applied syntax) {
    List<Field> all = Positions.all(head.op, head.byFamily);
    List<Field> usual = Positions.usual(all);
    List<Field> children = head.op.owner().children();
    int count = arguments.size();
    List<Field> fields;
    if (count == usual.size() || (open && count < usual.size())) {
      fields = usual;
    } else if (count == all.size()) {
      fields = all;
    } else if (syntax.style() == Style.ANY_ORDER && count == children.size()) {
      fields = children;
    } else {
      throw Positions.wrongArity(head.op, usual, count, syntax.span());
    }
    return IntStream.range(0, count)
        .mapToObj(i -> new Assigned(fields.get(i), arguments.get(i).pattern()))
        .toList();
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
