package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.UOp;

/** Accesses whose gate is decided. */
@RuleSet(ir = UOp.class)
@Patterns(
    """
    alwaysLoad:   load @ LoadGated { gate: Const(true), .. } ~> Load { ..load },
    decidedStore: store @ StoreGated { gate: Const(open), .. } ~> open.asBoolean() ? Store { ..store } : Sink([]),
    alwaysIndex:  read @ Index { gate: Some(Const(true)), .. } ~> Index { gate: None, ..read },
    neverRead:    node @ (LoadGated { gate: Const(false), .. } | Index { gate: Some(Const(false)), .. })
                    ~> node.dtype().isBool() ? Const(false) : Const(0),
    """)
final class Gates {
  private Gates() {}
}
