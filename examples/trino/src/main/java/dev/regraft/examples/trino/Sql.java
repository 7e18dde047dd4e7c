package dev.regraft.examples.trino;

import dev.regraft.annotations.Adapts;
import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Operator;
import io.trino.sql.tree.BooleanLiteral;
import io.trino.sql.tree.ComparisonExpression;
import io.trino.sql.tree.DereferenceExpression;
import io.trino.sql.tree.Expression;
import io.trino.sql.tree.GroupingOperation;
import io.trino.sql.tree.Identifier;
import io.trino.sql.tree.LogicalExpression;
import io.trino.sql.tree.Node;
import io.trino.sql.tree.NodeLocation;
import io.trino.sql.tree.QualifiedName;
import io.trino.sql.tree.QueryPeriod;
import java.util.List;
import java.util.Optional;

/**
 * Describes Trino's whole syntax tree. Each class of the package is an operation with the fields of
 * its constructor. Two adapters give operators names of their own, and three stand in for
 * constructors that do not take what the getters give.
 */
@Ir(
    adapts = Node.class,
    packages = "io.trino.sql.tree",
    metadata = "location",
    derived = {
      "QualifiedName.name",
      "QualifiedName.parts",
      "QualifiedName.prefix",
      "QualifiedName.suffix"
    })
public interface Sql {
  /** Gives {@code Equal}, {@code LessThan} and so on. */
  @Adapts(ComparisonExpression.class)
  interface Comparison {
    static Expression create(
        @Operator ComparisonExpression.Operator operator,
        Expression left,
        Expression right,
        Optional<NodeLocation> location) {
      return location.isPresent()
          ? new ComparisonExpression(location.get(), operator, left, right)
          : new ComparisonExpression(operator, left, right);
    }
  }

  /** Gives {@code And} and {@code Or}, of which Trino has none with fewer than two terms. */
  @Adapts(LogicalExpression.class)
  interface Junction {
    static Expression create(
        @Operator LogicalExpression.Operator operator,
        List<Expression> terms,
        Optional<NodeLocation> location) {
      if (terms.size() < 2) {
        return terms.isEmpty()
            ? Bool.create(operator == LogicalExpression.Operator.AND, location)
            : terms.get(0);
      }
      return location.isPresent()
          ? new LogicalExpression(location.get(), operator, terms)
          : new LogicalExpression(operator, terms);
    }
  }

  @Adapts(BooleanLiteral.class)
  interface Bool {
    static Expression create(boolean value, Optional<NodeLocation> location) {
      return location.isPresent()
          ? new BooleanLiteral(location.get(), String.valueOf(value))
          : new BooleanLiteral(String.valueOf(value));
    }
  }

  @Adapts(GroupingOperation.class)
  interface Grouping {
    static Expression create(List<Expression> groupingColumns, Optional<NodeLocation> location) {
      return new GroupingOperation(location, groupingColumns.stream().map(Grouping::name).toList());
    }

    private static QualifiedName name(Expression column) {
      return column instanceof Identifier simple
          ? QualifiedName.of(List.of(simple))
          : DereferenceExpression.getQualifiedName((DereferenceExpression) column);
    }
  }

  /** The class has room for a start too, which no constructor fills. */
  @Adapts(QueryPeriod.class)
  interface AsOf {
    static Expression end(QueryPeriod period) {
      return period.getEnd().orElseThrow();
    }

    static Node create(
        QueryPeriod.RangeType rangeType, Expression end, Optional<NodeLocation> location) {
      return new QueryPeriod(location.orElseThrow(), rangeType, end);
    }
  }
}
