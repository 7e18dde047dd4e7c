package dev.regraft.examples.query.rules;

import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.examples.query.ir.Node;
import dev.regraft.examples.query.ir.NodeIr;

/** What an expression reads. A run works each answer out once, however many guards ask for it. */
@PatternFunctions(ir = Node.class)
interface Columns {
  @Patterns("ColumnRef(name) ~> name == column")
  boolean reads(Node node, String column);

  @Rule("_")
  default boolean throughOperands(Node node, String column) {
    return NodeIr.INSTANCE.children(node).stream().anyMatch(operand -> reads(operand, column));
  }
}
