package dev.regraft.examples.query.ir;

import dev.regraft.annotations.Ir;

/** The IR has two sorts: plans give tables, and expressions give a value for each row. */
@Ir
public sealed interface Node permits Plan, Expr {}
