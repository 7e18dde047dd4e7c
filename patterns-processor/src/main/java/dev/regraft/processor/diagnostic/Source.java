package dev.regraft.processor.diagnostic;

import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;

/** The text of one {@code @Patterns} or {@code @Rule} annotation, and where it stands. */
public record Source(
    String text, Element element, AnnotationMirror annotation, AnnotationValue value) {}
