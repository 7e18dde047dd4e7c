package dev.regraft.integration.saturation;

import dev.regraft.engine.RuleInfo;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * An e-graph straight from the definition. It shares no code with the engine, and reads rules and
 * terms from their text.
 */
final class NaiveEGraph {
  /** A term or a pattern. A leaf such as {@code Const(1)} is all head. */
  private record Tree(String head, List<Tree> children, boolean anyOrder) {
    boolean isName() {
      return Character.isLowerCase(head.charAt(0));
    }
  }

  record Node(String head, List<Integer> children) {}

  private record Law(Tree from, Tree to) {}

  private static final Pattern TOKEN = Pattern.compile("(Const|Var)\\([^)]*\\)|\\w+[(\\[]?|[)\\]]");

  private final List<Law> laws = new ArrayList<>();
  private final List<Integer> parents = new ArrayList<>();
  private Map<Node, Integer> nodes = new HashMap<>();
  private final int root;

  NaiveEGraph(List<RuleInfo> rules, Expr input) {
    for (RuleInfo rule : rules) {
      String[] sides = rule.text().split("<?~>", -1);
      laws.add(new Law(parse(sides[0]), parse(sides[1])));
      if (rule.text().contains("<~>")) {
        laws.add(new Law(parse(sides[1]), parse(sides[0])));
      }
    }
    root = add(parse(ExprIr.INSTANCE.print(input, 100_000)), Map.of());
  }

  /** Returns the text of all that one rule gives for the top of a term. */
  static List<String> results(RuleInfo rule, Expr term) {
    NaiveEGraph graph = new NaiveEGraph(List.of(rule), term);
    Map<Integer, List<Node>> classes = graph.byClass();
    return graph.laws.stream()
        .flatMap(
            law ->
                match(law.from, graph.root, Map.of(), classes).stream()
                    .map(names -> graph.add(law.to, names)))
        .map(id -> print(id, graph.byClass()))
        .toList();
  }

  private static String print(int id, Map<Integer, List<Node>> classes) {
    Node node = classes.get(id).get(0);
    return node.children.isEmpty()
        ? node.head
        : node.children.stream()
            .map(child -> print(child, classes))
            .collect(Collectors.joining(", ", node.head + "(", ")"));
  }

  private Map<Integer, List<Node>> byClass() {
    return nodes.keySet().stream().collect(Collectors.groupingBy(nodes::get));
  }

  private static Tree parse(String text) {
    return parse(new ArrayDeque<>(TOKEN.matcher(text).results().map(MatchResult::group).toList()));
  }

  private static Tree parse(Deque<String> tokens) {
    String head = tokens.pop();
    if (!head.endsWith("(") && !head.endsWith("[")) {
      return new Tree(head, List.of(), false);
    }
    List<Tree> children = new ArrayList<>();
    while (!")]".contains(tokens.peek())) {
      children.add(parse(tokens));
    }
    tokens.pop();
    return new Tree(head.substring(0, head.length() - 1), children, head.endsWith("["));
  }

  private int find(int id) {
    return parents.get(id) == id ? id : find(parents.get(id));
  }

  private int add(Tree tree, Map<String, Long> names) {
    if (tree.isName()) {
      return names.get(tree.head).intValue();
    }
    String head =
        switch (tree.head) {
          case "Const(a + b)" -> "Const(" + (names.get("a") + names.get("b")) + ")";
          case "Const(a * b)" -> "Const(" + names.get("a") * names.get("b") + ")";
          default -> tree.head;
        };
    Node node = new Node(head, tree.children.stream().map(child -> add(child, names)).toList());
    if (nodes.putIfAbsent(node, parents.size()) == null) {
      parents.add(parents.size());
    }
    return nodes.get(node);
  }

  private static List<Map<String, Long>> match(
      Tree pattern, int id, Map<String, Long> names, Map<Integer, List<Node>> classes) {
    if (pattern.isName()) {
      return bind(names, pattern.head, id);
    }
    List<Map<String, Long>> found = new ArrayList<>();
    for (Node node : classes.get(id)) {
      if (node.head.startsWith("Const(") && pattern.head.matches("Const\\([ab]\\)")) {
        found.addAll(
            bind(
                names,
                pattern.head.substring(6, 7),
                Long.parseLong(node.head.substring(6, node.head.length() - 1))));
      }
      for (int turn = 0;
          node.head.equals(pattern.head) && turn <= (pattern.anyOrder ? 1 : 0);
          turn++) {
        List<Map<String, Long>> ways = List.of(names);
        for (int i = 0; i < node.children.size(); i++) {
          Tree part = pattern.children.get(i);
          int child = node.children.get(i ^ turn);
          ways = ways.stream().flatMap(way -> match(part, child, way, classes).stream()).toList();
        }
        found.addAll(ways);
      }
    }
    return found;
  }

  private static List<Map<String, Long>> bind(Map<String, Long> names, String name, long value) {
    Map<String, Long> more = new HashMap<>(names);
    return more.computeIfAbsent(name, unbound -> value) == value ? List.of(more) : List.of();
  }

  /** Finds every match, then applies them all, and then restores congruence. */
  void iterate() {
    Map<Integer, List<Node>> classes = byClass();
    for (Law law : laws) {
      for (int id : classes.keySet()) {
        match(law.from, id, Map.of(), classes).forEach(names -> union(id, add(law.to, names)));
      }
    }
    Map<Node, Integer> before;
    do {
      before = nodes;
      nodes = new HashMap<>();
      before.forEach(
          (node, id) -> {
            Node canonical = new Node(node.head, node.children.stream().map(this::find).toList());
            union(nodes.computeIfAbsent(canonical, unseen -> find(id)), id);
          });
    } while (!nodes.equals(before));
  }

  private void union(int a, int b) {
    parents.set(Math.max(find(a), find(b)), Math.min(find(a), find(b)));
  }

  int nodes() {
    return nodes.size();
  }

  int classes() {
    return Set.copyOf(nodes.values()).size();
  }

  /** Returns the least cost of the input's class, from the name of each operation. */
  double least(BiFunction<String, double[], Double> cost) {
    Map<Integer, Double> least = new HashMap<>();
    Map<Integer, Double> before;
    do {
      before = Map.copyOf(least);
      nodes.forEach(
          (node, id) -> {
            if (least.keySet().containsAll(node.children)) {
              double[] children = node.children.stream().mapToDouble(least::get).toArray();
              least.merge(id, cost.apply(node.head.replaceFirst("\\(.*", ""), children), Math::min);
            }
          });
    } while (!least.equals(before));
    return least.get(find(root));
  }
}
