package dev.regraft.processor.emit;

import com.palantir.javapoet.ClassName;
import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.ir.NodeClass;
import dev.regraft.processor.java.Names;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Hands out names that are legal, distinct, and hide nothing that generated code refers to. */
final class Identifiers {
  private final Set<String> reserved;
  private final Set<String> taken = new HashSet<>();
  private final Map<String, Integer> lastSuffix = new HashMap<>();

  Identifiers(Set<String> reserved) {
    this.reserved = reserved;
  }

  /** A variable would hide a package of its name from qualified names. */
  static Set<String> reservedFor(IrModel ir, String... packages) {
    Set<String> reserved = new HashSet<>(Set.of("java", "javax", "dev", "com", "org", "net", "io"));
    Stream.concat(Stream.of(packages), Stream.of(ir.descriptor().packageName()))
        .forEach(name -> reserved.add(name.split("\\.", -1)[0]));
    reserved.addAll(Set.of("lhs", "rhs", "yield"));
    return reserved;
  }

  /** Returns names for fields, apart from {@code fixed} ones and from the classes of an IR. */
  static Identifiers forFields(IrModel ir, String... fixed) {
    Set<String> reserved = new HashSet<>(List.of(fixed));
    for (NodeClass owner : ir.classesAndHelpers()) {
      reserved.addAll(ClassName.get(owner.declaration()).simpleNames());
    }
    return new Identifiers(reserved);
  }

  String fresh(String hint) {
    String base = hint.replaceAll("[^\\p{javaJavaIdentifierPart}]|\\$", "");
    if (!SourceVersion.isName(base) || reserved.contains(base)) {
      base = SourceVersion.isIdentifier(base) ? base + "Value" : "value";
    }
    String name = base;
    while (!taken.add(name)) {
      name = base + lastSuffix.merge(base, 2, (last, two) -> last + 1);
    }
    return name;
  }

  /** Returns the first of these names that is legal and free, or else a variant of the last. */
  String first(List<String> names) {
    for (String name : names) {
      if (!name.contains("$")
          && SourceVersion.isName(name)
          && !reserved.contains(name)
          && taken.add(name)) {
        return name;
      }
    }
    return fresh(names.get(names.size() - 1));
  }

  void release(String name) {
    taken.remove(name);
  }

  String variable(String hint) {
    return fresh(Names.uncapitalized(hint));
  }
}
