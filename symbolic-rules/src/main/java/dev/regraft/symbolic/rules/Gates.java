package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.ConstValue;
import dev.regraft.symbolic.Index;
import dev.regraft.symbolic.Load;
import dev.regraft.symbolic.Sink;
import dev.regraft.symbolic.Store;
import dev.regraft.symbolic.UOp;
import java.util.List;
import java.util.Optional;

/** Accesses whose gate is decided. */
@RuleSet(ir = UOp.class)
final class Gates {
  private Gates() {}

  @Rule("LoadGated { buffer, index, gate: Const(true) }")
  static UOp alwaysLoad(UOp buffer, UOp index) {
    return Load.of(buffer, index);
  }

  @Rule("StoreGated { buffer, index, value, gate: Const(open) }")
  static UOp decidedStore(UOp buffer, UOp index, UOp value, ConstValue open) {
    return open.asBoolean() ? Store.of(buffer, index, value) : Sink.of(List.of());
  }

  @Rule("Index { buffer, indices, gate: Some(Const(true)) }")
  static UOp alwaysIndex(UOp buffer, List<UOp> indices) {
    return Index.of(buffer, indices, Optional.empty());
  }

  @Rule("node @ (LoadGated { gate: Const(false), .. } | Index { gate: Some(Const(false)), .. })")
  static UOp neverRead(UOp node) {
    return Const.of(node.dtype().isBool() ? ConstValue.of(false) : ConstValue.of(0), node.dtype());
  }
}
