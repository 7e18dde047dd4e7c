package dev.regraft.processor.rule;

import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Suppressions;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/**
 * A rule without faults.
 *
 * @param owner the class that declares it
 * @param place its method, or its line in the block
 * @param span its text, without the label
 */
public record CheckedRule(
    String name, TypeElement owner, String place, Span span, List<Variant> variants) {
  /** Returns whether a message about it is switched off where it stands, or at {@code other}. */
  public boolean suppresses(JavaTypes java, Tag tag, Element other) {
    return Stream.of(span.source().element(), other)
        .anyMatch(
            element ->
                Suppressions.has(java, element, tag.key())
                    || Suppressions.has(java, element, tag.key() + ":" + name));
  }

  /** Returns whether it has a label or a method, and does not go by its pattern. */
  public boolean isNamed() {
    return SourceVersion.isIdentifier(name) && !span.text().startsWith(name + " ");
  }
}
