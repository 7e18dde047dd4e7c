package dev.regraft.examples.trino;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.engine.GraphRewrite.graphRewrite;
import static io.trino.sql.SqlFormatter.formatSql;

import dev.regraft.engine.IrType;
import dev.regraft.engine.testkit.IrChecker;
import io.trino.sql.tree.Identifier;
import io.trino.sql.tree.Node;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The description reaches every part of a statement, and loses none. */
final class SqlTest {
  private static final IrType<Node> IR = SqlIr.INSTANCE;

  @ParameterizedTest
  @MethodSource("dev.regraft.examples.trino.Statements#places")
  void aRuleFiresWhereverAnExpressionCanStand(String place) {
    Node before = Statements.parse(place.replace("@", "(x IN (1))"));
    Node expected = Statements.parse(place.replace("@", "(x = 1)"));

    Node after = graphRewrite(SimplifyMatcher.INSTANCE, before);

    assertThat(formatSql(before)).isNotEqualTo(formatSql(expected));
    assertThat(formatSql(after)).isEqualTo(formatSql(expected));
    assertThat(IR.equal(after, expected)).isTrue();
  }

  @Test
  void aStatementWhoseNodesAreAllRebuiltIsTheSameSql() throws IOException {
    for (Node statement : Statements.all()) {
      Node copy = rebuilt(statement);

      assertThat(formatSql(copy)).isEqualTo(formatSql(statement));
      assertThat(copy.getLocation()).isEqualTo(statement.getLocation());
      assertThat(IR.equal(copy, statement)).isTrue();
    }
  }

  /** Copies each name, so that everything above one has to be made anew. */
  private static Node rebuilt(Node node) {
    if (node instanceof Identifier name) {
      return new Identifier(name.getValue(), name.isDelimited());
    }
    List<Node> children = IR.children(node).stream().map(SqlTest::rebuilt).toList();
    return IR.withChildren(node, children);
  }

  @Test
  void reflectionFindsNoNodeThatTheDescriptionMisses() throws IOException {
    IrChecker.of(IR, Statements.all()).run().assertPassed();
  }
}
