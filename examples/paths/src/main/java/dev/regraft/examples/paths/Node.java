package dev.regraft.examples.paths;

import dev.regraft.annotations.Ir;
import java.util.List;

/** The IR: path expressions, and a root that lets several of them be rewritten as one graph. */
@Ir
public sealed interface Node permits PathExpr, Node.Outputs {
  /** The expressions that are compiled together. */
  record Outputs(List<PathExpr> paths) implements Node {}
}
