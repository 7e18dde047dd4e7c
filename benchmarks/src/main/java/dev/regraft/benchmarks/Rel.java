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
import java.util.Locale;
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
  enum Op {
    CONST,
    VAR,
    NEG,
    ADD,
    SUB,
    MUL,
    DIV
  }

  final Op op;
  final long value;
  private final List<RelNode> inputs;

  /** All nodes share one row type, so that the planner never has to derive it. */
  private Rel(RelOptCluster cluster, RelDataType type, Op op, long value, List<RelNode> inputs) {
    super(cluster, cluster.traitSet());
    this.rowType = type;
    this.op = op;
    this.value = value;
    this.inputs = new ArrayList<>(inputs);
  }

  static Rel of(RelOptCluster cluster, Expr node) {
    long value = node instanceof Const c ? c.value() : node instanceof Var v ? v.id() : 0;
    return new Rel(
        cluster,
        cluster.getTypeFactory().createSqlType(SqlTypeName.BIGINT),
        Op.valueOf(ExprIr.INSTANCE.operationName(node).toUpperCase(Locale.ROOT)),
        value,
        ExprIr.INSTANCE.children(node).stream().<RelNode>map(child -> of(cluster, child)).toList());
  }

  /** Returns an input, out of the planner's wrapper. */
  Rel input(int index) {
    RelNode input = inputs.get(index);
    return (Rel) (input instanceof HepRelVertex vertex ? vertex.getCurrentRel() : input);
  }

  boolean isConstant(long expected) {
    return op == Op.CONST && value == expected;
  }

  Rel make(Op otherOp, RelNode left, RelNode right) {
    return new Rel(getCluster(), getRowType(), otherOp, 0, List.of(left, right));
  }

  Rel constant(long otherValue) {
    return new Rel(getCluster(), getRowType(), Op.CONST, otherValue, List.of());
  }

  Expr toExpr() {
    return switch (op) {
      case CONST -> new Const(value);
      case VAR -> new Var((int) value);
      case NEG -> new Neg(input(0).toExpr());
      case ADD -> new Add(input(0).toExpr(), input(1).toExpr());
      case SUB -> new Sub(input(0).toExpr(), input(1).toExpr());
      case MUL -> new Mul(input(0).toExpr(), input(1).toExpr());
      case DIV -> new Div(input(0).toExpr(), input(1).toExpr());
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
    return new Rel(getCluster(), getRowType(), op, value, otherInputs);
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
        && op == rel.op
        && value == rel.value
        && inputs.equals(rel.inputs);
  }

  @Override
  public int deepHashCode() {
    int hash = op.hashCode() * 31 + Long.hashCode(value);
    for (RelNode input : inputs) {
      hash = hash * 1_000_003 + input.getId();
    }
    return hash;
  }
}
