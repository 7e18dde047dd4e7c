package dev.regraft.processor.rule;

import dev.regraft.processor.diagnostic.Span;
import java.util.List;
import javax.lang.model.element.TypeElement;

/**
 * A rule without faults.
 *
 * @param owner the class that declares it
 * @param place its method, or its line in the block
 * @param span its text, without the label
 */
public record CheckedRule(
    String name, TypeElement owner, String place, Span span, List<Variant> variants) {}
