package dev.regraft.processor.ir;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Report;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.TypeElement;

/** The fields that a member of {@code @Ir} names, as {@code field} or {@code Class.field}. */
final class FieldNames {
  private final String member;
  private final List<String> names;
  private final Set<String> unused;

  FieldNames(String member, List<String> names) {
    this.member = member;
    this.names = names;
    unused = new LinkedHashSet<>(names);
  }

  /** Returns whether a field of this class is named, by any of its spellings. */
  boolean has(TypeElement owner, Collection<String> spellings) {
    List<String> found =
        names.stream()
            .filter(name -> spellings.contains(name.substring(name.lastIndexOf('.') + 1)))
            .filter(name -> !name.contains(".") || isOf(owner, name))
            .toList();
    found.forEach(unused::remove);
    return !found.isEmpty();
  }

  private static boolean isOf(TypeElement owner, String name) {
    String className = "." + name.substring(0, name.lastIndexOf('.'));
    return JavaTypes.hierarchy(owner).stream()
        .anyMatch(type -> ("." + type.getQualifiedName()).endsWith(className));
  }

  void reportUnused(TypeElement declaration, Report report) {
    for (String name : unused) {
      report.error(
          Problem.on(
              declaration,
              Tag.BAD_IR,
              "%s names %s, but no class of %s has such a field; correct it or leave it out"
                  .formatted(member, name, Names.of(declaration))));
    }
  }
}
