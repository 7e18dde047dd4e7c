package dev.regraft.examples.compiler.ir;

import dev.regraft.examples.compiler.ir.Expr.Var;
import java.util.List;

/** A function. Its body reads no variables but the parameters and its own. */
public record Function(String name, List<Var> parameters, Expr body) {}
