package dev.regraft.integration.scopes;

import dev.regraft.engine.IrType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** A scoped run as the manual states it, which remembers nothing and so knows of no sharing. */
final class TreeWalk {
  private static final IrType<Term> IR = TermIr.INSTANCE;
  private static final Map<String, ModelledRules.Model> MODELS = ModelledRules.models();
  private static final Map<String, ModelledRules.ScopeModel> SCOPES = ModelledRules.scopeModels();

  /** The rules that fired or gave a context. */
  final Set<String> used = new HashSet<>();

  private final List<String> bpm;
  private final List<String> pm;
  private final Predicate<Term> gate;
  private final boolean singlePass;

  /** Takes the names of the rules in each matcher. */
  TreeWalk(List<String> bpm, List<String> pm, Predicate<Term> gate, boolean singlePass) {
    this.bpm = bpm;
    this.pm = pm;
    this.gate = gate;
    this.singlePass = singlePass;
  }

  Term visit(Term node, Env ctx) {
    if (gate.test(node)) {
      return node;
    }
    Term result = offer(bpm, node, ctx);
    if (result == null) {
      Term rebuilt = withAnswersOfChildren(node, ctx);
      if (rebuilt != node && !singlePass) {
        if (gate.test(rebuilt)) {
          return rebuilt;
        }
        result = offer(bpm, rebuilt, ctx);
      }
      result = result == null ? offer(pm, rebuilt, ctx) : result;
      if (result == null) {
        return rebuilt;
      }
    }
    return singlePass ? result : visit(result, ctx);
  }

  private Term withAnswersOfChildren(Term node, Env ctx) {
    List<Term> children = new ArrayList<>(IR.children(node));
    Term soFar = node;
    for (int i = 0; i < children.size(); i++) {
      children.set(i, visit(children.get(i), contextOf(soFar, i, ctx)));
      soFar = IR.withChildren(node, children);
    }
    return soFar;
  }

  private Env contextOf(Term node, int child, Env ctx) {
    for (List<String> names : List.of(bpm, pm)) {
      for (String name : names) {
        Env inner =
            SCOPES.containsKey(name)
                ? SCOPES.get(name).apply(node, child, ctx, asked -> visit(asked, ctx))
                : null;
        if (inner != null) {
          used.add(name);
          return inner;
        }
      }
    }
    return ctx;
  }

  private Term offer(List<String> names, Term node, Env ctx) {
    for (String name : names) {
      Term result =
          MODELS.containsKey(name)
              ? MODELS.get(name).apply(node, ctx, asked -> visit(asked, ctx))
              : null;
      if (result != null && !result.equals(node)) {
        used.add(name);
        return result;
      }
    }
    return null;
  }
}
