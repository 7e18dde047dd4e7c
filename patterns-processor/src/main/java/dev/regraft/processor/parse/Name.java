package dev.regraft.processor.parse;

import dev.regraft.processor.diagnostic.Span;

/** A name, and where it is written. */
public record Name(String text, Span span) {}
