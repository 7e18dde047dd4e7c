package dev.regraft.engine.internal.egraph;

import dev.regraft.engine.IrType;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.internal.graph.Schema;
import dev.regraft.engine.internal.match.CompiledRule;
import dev.regraft.engine.internal.match.RuleList;
import dev.regraft.engine.internal.pattern.FieldValues;
import dev.regraft.engine.internal.pattern.Shapes;
import dev.regraft.engine.spi.RuleSource;
import dev.regraft.engine.spi.RuleTable;
import dev.regraft.engine.spi.Shape;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules of a matcher, compiled for saturation. It is immutable. */
public final class Program<N> {
  /** A way to apply a rule that needs no real terms. */
  record Shortcut(Query query, Template template) {}

  /**
   * One rule.
   *
   * @param alone a list of just this rule
   * @param shortcuts one for each of its copies, or none
   * @param hasOneWay whether its pattern matches a real term in at most one way
   */
  record Rule<N>(
      RuleInfo info, RuleList<N> alone, Query query, List<Shortcut> shortcuts, boolean hasOneWay) {}

  final IrType<N> ir;
  final Schema<N> schema;
  final List<Rule<N>> rules;

  /** The rules that {@code rewritten(e)} runs: all but the equalities, which would never end. */
  final RuleList<N> greedy;

  final BitSet opsWithNarrowFields;
  final int registers;
  final int scans;
  private final boolean needsContext;

  /** Refuses the rules that have no meaning in an e-graph. */
  public Program(IrType<N> ir, RuleList<N> list) {
    List<CompiledRule<N>> compiled = list.rules();
    refuse(
        compiled.stream().filter(rule -> rule.table().countsUses(rule.number())).toList(),
        "count uses",
        "a class has no fixed consumers");
    RuleList<N> scopes = list.scopes();
    refuse(
        scopes == null ? List.of() : scopes.rules(), "open scopes", "a class is in no one scope");
    this.ir = ir;
    schema = list.schema();
    FieldValues<N> values = new FieldValues<>(ir);
    rules = compiled.stream().map(rule -> compile(values, rule)).toList();
    greedy = list.withoutEqualities();
    opsWithNarrowFields = Goals.withNarrowFields(ir.access());
    needsContext = compiled.stream().anyMatch(CompiledRule::needsContext);
    List<Query> queries =
        rules.stream()
            .flatMap(
                rule ->
                    Stream.concat(
                        Stream.of(rule.query), rule.shortcuts.stream().map(Shortcut::query)))
            .toList();
    registers = queries.stream().mapToInt(Query::registers).max().orElse(0);
    scans = queries.stream().mapToInt(Query::scans).max().orElse(0);
  }

  private static <N> void refuse(List<CompiledRule<N>> rules, String fault, String reason) {
    List<String> named = rules.stream().map(rule -> "\n  " + rule.info()).toList();
    if (!named.isEmpty()) {
      throw new IllegalArgumentException(
          "these rules %s, and cannot saturate, since %s; leave them out with without(...):%s"
              .formatted(fault, reason, String.join("", named)));
    }
  }

  private static <N> Rule<N> compile(FieldValues<N> values, CompiledRule<N> rule) {
    RuleSource source = rule.table().source(rule.number());
    Shape pattern = source.shape();
    return new Rule<>(
        source.info(),
        rule.alone(),
        QueryCompiler.compile(values, rule.table(), pattern),
        shortcuts(values, rule.table(), pattern, source.result()),
        Shapes.within(pattern).noneMatch(Program::isChoice));
  }

  private static <N> List<Shortcut> shortcuts(
      FieldValues<N> values, RuleTable<N, ?> table, Shape pattern, @Nullable Shape result) {
    if (result == null) {
      return List.of();
    }
    List<Shape> results =
        result instanceof Shape.Or copies ? copies.alternatives() : List.of(result);
    List<Shape> patterns = result instanceof Shape.Or ? Shapes.inside(pattern) : List.of(pattern);
    List<Shortcut> shortcuts = new ArrayList<>();
    for (int i = 0; i < results.size(); i++) {
      Query query = QueryCompiler.compile(values, table, patterns.get(i));
      Template template = Template.compile(values, patterns.get(i), query, results.get(i));
      if (template == null) {
        return List.of();
      }
      shortcuts.add(new Shortcut(query, template));
    }
    return shortcuts;
  }

  private static boolean isChoice(Shape shape) {
    return shape instanceof Shape.Or
        || shape instanceof Shape.Run
        || shape instanceof Shape.Unordered
        || shape instanceof Shape.Chained
        || (shape instanceof Shape.Op op && op.anyOrder());
  }

  public boolean needsContext() {
    return needsContext;
  }
}
