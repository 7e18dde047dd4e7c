package dev.regraft.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeName;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The constants that stand for operations in one generated class, numbered by their first use. */
final class OpConstants {
  private final Identifiers fieldNames;
  private final Map<Op, String> names = new LinkedHashMap<>();

  OpConstants(Identifiers fieldNames) {
    this.fieldNames = fieldNames;
  }

  String of(Op op) {
    return names.computeIfAbsent(op, key -> fieldNames.fresh("OP_" + Names.shouted(op.name())));
  }

  /** Returns the operations that have a constant, by number. */
  Set<Op> ops() {
    return names.keySet();
  }

  List<FieldSpec> fields() {
    List<FieldSpec> fields = new ArrayList<>();
    for (String name : names.values()) {
      fields.add(Statics.constant(TypeName.INT, name, CodeBlock.of("$L", fields.size())));
    }
    return fields;
  }
}
