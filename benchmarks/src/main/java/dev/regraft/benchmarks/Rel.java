package dev.regraft.benchmarks;

import dev.regraft.benchmarks.Expr.Add;
import dev.regraft.benchmarks.Expr.Const;
import dev.regraft.benchmarks.Expr.Div;
import dev.regraft.benchmarks.Expr.Mul;
import dev.regraft.benchmarks.Expr.Neg;
import dev.regraft.benchmarks.Expr.Sub;
import dev.regraft.benchmarks.Expr.Var;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.plan.RelTraitSet;
import org.apache.calcite.plan.hep.HepRelVertex;
import org.apache.calcite.rel.AbstractRelNode;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.RelWriter;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.type.SqlTypeName;
import org.jspecify.annotations.Nullable;

/** {@link Expr} as relational operators, since those are what {@code HepPlanner} rewrites. */
final class Rel extends AbstractRelNode {
  final String op;
  final long value;
  private final List<RelNode> inputs;

  Rel(RelOptCluster cluster, String op, long value, RelNode... inputs) {
    super(cluster, cluster.traitSet());
    this.op = op;
    this.value = value;
    this.inputs = new ArrayList<>(List.of(inputs));
  }

  static Rel of(RelOptCluster cluster, Expr node) {
    long value = node instanceof Const c ? c.value() : node instanceof Var v ? v.id() : 0;
    RelNode[] inputs =
        ExprIr.INSTANCE.children(node).stream()
            .map(child -> of(cluster, child))
            .toArray(RelNode[]::new);
    return new Rel(cluster, ExprIr.INSTANCE.operationName(node), value, inputs);
  }

  /** Returns an input, out of the planner's wrapper. */
  Rel input(int index) {
    RelNode input = inputs.get(index);
    return (Rel) (input instanceof HepRelVertex vertex ? vertex.getCurrentRel() : input);
  }

  boolean is(String expected) {
    return op.equals(expected);
  }

  boolean isConstant(long expected) {
    return is("Const") && value == expected;
  }

  Rel make(String otherOp, RelNode... otherInputs) {
    return new Rel(getCluster(), otherOp, 0, otherInputs);
  }

  Rel constant(long otherValue) {
    return new Rel(getCluster(), "Const", otherValue);
  }

  Expr toExpr() {
    return switch (op) {
      case "Const" -> new Const(value);
      case "Var" -> new Var((int) value);
      case "Neg" -> new Neg(input(0).toExpr());
      case "Add" -> new Add(input(0).toExpr(), input(1).toExpr());
      case "Sub" -> new Sub(input(0).toExpr(), input(1).toExpr());
      case "Mul" -> new Mul(input(0).toExpr(), input(1).toExpr());
      default -> new Div(input(0).toExpr(), input(1).toExpr());
    };
  }

  @Override
  public List<RelNode> getInputs() {
    return inputs;
  }

  @Override
  public void replaceInput(int index, RelNode input) {
    inputs.set(index, input);
    recomputeDigest();
  }

  @Override
  public RelNode copy(RelTraitSet traits, List<RelNode> otherInputs) {
    return new Rel(getCluster(), op, value, otherInputs.toArray(RelNode[]::new));
  }

  @Override
  protected RelDataType deriveRowType() {
    return getCluster().getTypeFactory().createSqlType(SqlTypeName.BIGINT);
  }

  @Override
  public RelWriter explainTerms(RelWriter writer) {
    inputs.forEach(input -> writer.input("input", input));
    return writer.item("op", op).item("value", value);
  }

  // The planner's defaults for these two go through explainTerms, which is slower.

  @Override
  public boolean deepEquals(@Nullable Object other) {
    return other instanceof Rel rel
        && is(rel.op)
        && value == rel.value
        && inputs.equals(rel.inputs);
  }

  @Override
  public int deepHashCode() {
    return (op.hashCode() * 31 + Long.hashCode(value)) * 31 + inputs.hashCode();
  }
}
