package dev.regraft.processor.diagnostic;

import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/**
 * The text of one {@code @Patterns} or {@code @Rule} annotation, and where it stands. The block of
 * a compiled class has no annotation.
 */
public record Source(
    String text,
    Element element,
    @Nullable AnnotationMirror annotation,
    @Nullable AnnotationValue value) {}
