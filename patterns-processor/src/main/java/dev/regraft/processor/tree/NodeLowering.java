package dev.regraft.processor.tree;

import static java.util.Objects.requireNonNull;

import dev.regraft.processor.ir.NodeClass;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.rule.Arrangements;
import dev.regraft.processor.rule.Pattern;
import dev.regraft.processor.tree.Draft.Task;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.type.TypeMirror;

/** Lowers the pattern of an operation: first which operation, then which order of its children. */
record NodeLowering(Lowering lowering) {
  /** Up to so many operations of one class get a row each, which lets them join a switch. */
  private static final int SEPARATED_OPS = 4;

  List<Draft> node(Draft draft, Pattern.Node node, Place place) {
    if (node.ops().size() > 1 && node.ops().size() <= SEPARATED_OPS) {
      List<Draft> forks =
          draft.fork(node.ops().stream().map(op -> as(Set.of(op), node, place)).toList());
      if (forks != null) {
        return forks;
      }
    }
    Collection<Set<Op>> byClass =
        node.ops().stream()
            .collect(
                Collectors.groupingBy(
                    Op::owner,
                    LinkedHashMap::new,
                    Collectors.<Op, Set<Op>>toCollection(LinkedHashSet::new)))
            .values();
    if (byClass.size() == 1 || node.parts().isEmpty()) {
      return as(new LinkedHashSet<>(node.ops()), node, place).run(draft);
    }
    draft.stopForking();
    List<Draft> ways = new ArrayList<>();
    List<List<Place>> outputs = new ArrayList<>();
    for (Set<Op> ops : byClass) {
      Draft way = draft.nested();
      ways.add(way);
      outputs.add(fields(way, ops, node, place));
    }
    return ordered(draft, node, lowering.choose(draft, ways, outputs));
  }

  private Task as(Set<Op> ops, Pattern.Node node, Place place) {
    return draft -> ordered(draft, node, fields(draft, ops, node, place));
  }

  private List<Place> fields(Draft draft, Set<Op> ops, Pattern.Node node, Place place) {
    Place narrowed = narrow(draft, ops, place);
    NodeClass owner = ops.iterator().next().owner();
    return node.parts().stream()
        .map(part -> requireNonNull(owner.field(part.field())))
        .map(field -> narrowed.with(lowering.paths.field(narrowed.value(), field), field.type()))
        .toList();
  }

  /** Tests for the operations, and returns the place under the class of the first. */
  Place narrow(Draft draft, Set<Op> ops, Place place) {
    boolean certain = ops.containsAll(lowering.ir.opsOf(place.type()));
    Place tested = certain ? place : place.after(draft.add(test(ops, place)));
    TypeMirror type = ops.iterator().next().owner().type();
    return tested.with(lowering.paths.cast(place.value(), type), type);
  }

  Step.Test test(Set<Op> ops, Place place) {
    Set<Op> possible = new LinkedHashSet<>(ops);
    possible.retainAll(lowering.ir.opsOf(place.type()));
    return new Step.Test(Step.Test.Kind.OPERATION, place.value(), possible, null, place.gates());
  }

  private List<Draft> ordered(Draft draft, Pattern.Node node, List<Place> fields) {
    List<List<Place>> orders = orders(node, fields);
    if (orders.size() == 1) {
      return parts(node, fields).run(draft);
    }
    List<Draft> forks = draft.fork(orders.stream().map(order -> parts(node, order)).toList());
    if (forks != null) {
      return forks;
    }
    List<Draft> ways = orders.stream().map(order -> draft.nested()).toList();
    return parts(node, lowering.choose(draft, ways, orders)).run(draft);
  }

  private Task parts(Pattern.Node node, List<Place> fields) {
    return Draft.doing(
        draft ->
            draft.next(
                IntStream.range(0, fields.size())
                    .mapToObj(i -> lowering.match(node.parts().get(i).pattern(), fields.get(i)))
                    .toList()));
  }

  /** Returns the orderings of the children, less those that only swap equal patterns. */
  private static List<List<Place>> orders(Pattern.Node node, List<Place> fields) {
    if (!node.anyOrder()) {
      return List.of(fields);
    }
    Map<Map<Integer, Pattern>, List<Place>> orders = new LinkedHashMap<>();
    for (List<Integer> order : Arrangements.ofParts(node)) {
      Map<Integer, Pattern> patternOfField = new HashMap<>();
      for (int part = 0; part < order.size(); part++) {
        patternOfField.put(order.get(part), node.parts().get(part).pattern());
      }
      orders.putIfAbsent(patternOfField, order.stream().map(fields::get).toList());
    }
    return List.copyOf(orders.values());
  }
}
