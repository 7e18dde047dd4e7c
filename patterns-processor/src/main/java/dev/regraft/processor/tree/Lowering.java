package dev.regraft.processor.tree;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.TypeName;
import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.rule.CheckedRule;
import dev.regraft.processor.rule.CheckedRuleSet;
import dev.regraft.processor.rule.Equalities;
import dev.regraft.processor.rule.Extractor;
import dev.regraft.processor.rule.Mark;
import dev.regraft.processor.rule.Pattern;
import dev.regraft.processor.rule.Variant;
import dev.regraft.processor.tree.Draft.Task;
import dev.regraft.processor.tree.Step.Test.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Turns the patterns of one rule into rows of steps, from left to right. */
final class Lowering {
  final JavaTypes java;
  final IrModel ir;
  final Paths paths;
  final Equalities equalities;
  final int rule;

  /** The class that declares the rule. */
  final TypeElement owner;

  private final NodeLowering nodes = new NodeLowering(this);

  Lowering(JavaTypes java, CheckedRuleSet set, Paths paths, int rule, TypeElement owner) {
    this.owner = owner;
    this.java = java;
    ir = set.ir();
    this.paths = paths;
    this.rule = rule;
    equalities = set.equalities();
  }

  List<Row> rows(CheckedRule source, Variant variant) {
    Place root = new Place(paths.root(), ir.nodeType(), List.of());
    List<Row> rows = new ArrayList<>();
    for (Draft draft : new Draft().next(List.of(match(variant.pattern(), root))).finish()) {
      Map<String, Value> values = new LinkedHashMap<>();
      variant
          .bindings()
          .forEach(
              (name, binding) ->
                  values.put(
                      name,
                      paths.cast(requireNonNull(draft.names.get(name)).value(), binding.type())));
      rows.add(new Row(rule, draft.steps, new Decision.Fire(rule, source, variant, values)));
    }
    return rows;
  }

  Task match(Pattern pattern, Place place) {
    if (pattern instanceof Pattern.Node node) {
      return draft -> nodes.node(draft, node, place);
    } else if (pattern instanceof Pattern.Or or) {
      return draft -> either(draft, or.alternatives().stream().map(p -> match(p, place)).toList());
    }
    return Draft.doing(draft -> matchOneWay(draft, pattern, place));
  }

  private void matchOneWay(Draft draft, Pattern pattern, Place place) {
    Value value = place.value();
    if (Mark.is(pattern)) {
      mark(draft, Mark.pathIn(pattern), place);
    } else if (pattern instanceof Pattern.Bind bind) {
      bind(draft, bind.name(), place);
      draft.next(List.of(match(bind.inner(), place)));
    } else if (pattern instanceof Pattern.Literal literal) {
      Code condition = literal.test().apply(Code.of("$L", value));
      draft.add(
          literal.key() == null
              ? place.test(condition)
              : place.test(Kind.VALUE, literal.key(), condition));
    } else if (pattern instanceof Pattern.Not not) {
      forbid(draft, not.inner(), match(not.inner(), place));
    } else if (pattern instanceof Pattern.Some some) {
      some(draft, some, place);
    } else if (pattern instanceof Pattern.None none) {
      draft.add(
          place.test(
              Kind.PRESENCE,
              false,
              Code.of(none.inOptional() ? "$L.isEmpty()" : "$L == null", value)));
    } else if (pattern instanceof Pattern.Extract extract) {
      extract(draft, extract, place);
    } else if (pattern instanceof Pattern.Sequence sequence) {
      new ListLowering(this, place).sequence(draft, sequence);
    } else if (pattern instanceof Pattern.Unordered unordered) {
      new ListLowering(this, place).unordered(draft, unordered);
    } else if (pattern instanceof Pattern.Chained chain) {
      new ChainLowering(this).chain(draft, chain, nodes.narrow(draft, Set.of(chain.op()), place));
    }
  }

  /** Requires a place to be that of the child whose context the engine asks for. */
  private void mark(Draft draft, String path, Place place) {
    if (path.equals(Mark.ANY_CHILD)) {
      return;
    }
    Place asked =
        asked(
            "childPath", java.declared(String.class), Code.of("$L.childPath()", Code.Given.MATCH));
    draft.add(
        asked.test(Kind.VALUE, path, Code.of("$L.equals($L)", asked.value(), Code.literal(path))));
    for (int list = 0; list < place.indexes().size(); list++) {
      Code read = Code.of("$L.childIndex($L)", Code.Given.MATCH, list);
      Value index = asked("childIndex", java.primitive(TypeKind.INT), read).value();
      draft.add(place.test(Code.of("$L == $L", place.indexes().get(list), index)));
    }
  }

  private Place asked(String hint, TypeMirror type, Code read) {
    Value value = paths.of(hint, TypeName.get(type), read, Value.Origin.ELSEWHERE, Value.Cost.READ);
    return new Place(value, type, List.of());
  }

  private void bind(Draft draft, String name, Place place) {
    Place earlier = draft.names.putIfAbsent(name, place);
    if (earlier != null) {
      List<Step> gates = Stream.concat(earlier.gates().stream(), place.gates().stream()).toList();
      draft.add(
          new Place(place.value(), place.type(), gates)
              .test(
                  equalities.repeated(
                      earlier.type(), earlier.value(), place.type(), place.value())));
    }
  }

  /** Requires that {@code task} cannot match; if {@code pattern} has names, once all are bound. */
  void forbid(Draft draft, Pattern pattern, Task task) {
    Task negation =
        Draft.doing(
            outer -> {
              Row row = new Row(rule, outer.nested().complete(task).steps, new Decision.Found());
              outer.add(new Step.Negation(row));
            });
    if (pattern.contains(part -> part instanceof Pattern.Bind)) {
      draft.postpone(negation);
    } else {
      draft.next(List.of(negation));
    }
  }

  private void some(Draft draft, Pattern.Some some, Place place) {
    Value value = place.value();
    Code condition = Code.of(some.inOptional() ? "$L.isPresent()" : "$L != null", value);
    Place present = place.after(draft.add(place.test(Kind.PRESENCE, true, condition)));
    if (some.inOptional()) {
      TypeMirror content = requireNonNull(java.contentOf(place.type(), Optional.class));
      Code get = Code.of("$L.get()", value);
      present = present.with(paths.within(value, value.hint() + "Value", content, get), content);
    }
    draft.next(List.of(match(some.inner(), present)));
  }

  private void extract(Draft draft, Pattern.Extract extract, Place place) {
    Extractor extractor = extract.extractor();
    Place subject = accepted(draft, extractor, place);
    Value result =
        paths.of(
            extractor.kind() == Extractor.Kind.TEST
                ? "is" + Names.capitalized(extractor.name().replaceFirst("^is(?=\\p{Lu})", ""))
                : extractor.name(),
            TypeName.get(extractor.returned()),
            extractor.call(subject.value()),
            Value.Origin.ELSEWHERE,
            Value.Cost.EXTRACTED);
    Place found = subject.with(result, extractor.returned());
    if (extractor.kind() != Extractor.Kind.TOTAL) {
      found = found.after(draft.add(found.test(extractor.succeeded(result))));
    }
    Value value =
        extractor.kind() == Extractor.Kind.OPTIONAL
            ? paths.within(
                result, extractor.name() + "Value", extractor.value(), extractor.unwrap(result))
            : result;
    List<Task> outputs = new ArrayList<>();
    for (int i = 0; i < extract.outputs().size(); i++) {
      Place output = found.with(value, extractor.value());
      if (extract.spread()) {
        Extractor.Component part = extractor.components().get(i);
        Code read = part.read(value);
        output = found.with(paths.within(value, part.name(), part.type(), read), part.type());
      }
      outputs.add(match(extract.outputs().get(i), output));
    }
    draft.next(outputs);
  }

  /** Narrows a place to the type of an extractor's parameter. */
  private Place accepted(Draft draft, Extractor extractor, Place place) {
    TypeMirror wanted = extractor.subject();
    if (java.types.isAssignable(place.type(), wanted) || java.isSubclass(place.type(), wanted)) {
      return place;
    }
    Set<Op> ops = extractor.ops();
    Step test =
        ops != null
                && ir.isNode(place.type())
                && ops.stream().allMatch(op -> op.owner().isRecognizedByClass())
            ? nodes.test(ops, place)
            : place.test(Code.of("$L instanceof $T", place.value(), java.types.erasure(wanted)));
    return place.after(draft.add(test)).with(paths.cast(place.value(), wanted), wanted);
  }

  /** Tries each way in turn: as rows of their own, or else in one row that shares what follows. */
  List<Draft> either(Draft draft, List<Task> ways) {
    List<Draft> forks = draft.fork(ways);
    if (forks != null) {
      return forks;
    }
    List<Draft> drafts = ways.stream().map(way -> draft.nested().complete(way)).toList();
    List<String> bound =
        drafts.get(0).names.keySet().stream()
            .filter(name -> !draft.names.containsKey(name))
            .filter(name -> drafts.stream().allMatch(way -> way.names.containsKey(name)))
            .toList();
    List<List<Place>> outputs =
        drafts.stream()
            .map(way -> bound.stream().map(name -> requireNonNull(way.names.get(name))).toList())
            .toList();
    List<Place> joined = choose(draft, drafts, outputs);
    for (int i = 0; i < bound.size(); i++) {
      draft.names.put(bound.get(i), joined.get(i));
    }
    return List.of(draft);
  }

  /** Adds a choice among ways that each give some values, and returns where those then stand. */
  List<Place> choose(Draft draft, List<Draft> ways, List<List<Place>> outputs) {
    List<Value> parameters = new ArrayList<>();
    List<TypeMirror> types = new ArrayList<>();
    for (int i = 0; i < outputs.get(0).size(); i++) {
      int position = i;
      Place first = outputs.get(0).get(i);
      boolean agreed =
          outputs.stream().allMatch(way -> JavaTypes.same(way.get(position).type(), first.type()));
      types.add(agreed ? first.type() : ir.nodeType());
      parameters.add(Value.local(first.value().hint(), TypeName.get(types.get(i))));
    }
    Decision.Join join = new Decision.Join(parameters);
    List<Row> rows = new ArrayList<>();
    for (int way = 0; way < ways.size(); way++) {
      List<Value> arguments = outputs.get(way).stream().map(Place::value).toList();
      rows.add(new Row(rule, ways.get(way).steps, new Decision.Jump(join, arguments)));
    }
    List<Step> gate = List.of(draft.add(new Step.Choice(join, rows)));
    return IntStream.range(0, parameters.size())
        .mapToObj(i -> new Place(parameters.get(i), types.get(i), gate))
        .toList();
  }
}
