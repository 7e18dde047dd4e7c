package dev.regraft.processor.parse;

import dev.regraft.processor.diagnostic.Span;
import java.util.List;

/** {@code pattern name(parameters) = body} */
public record Definition(Name name, List<Name> parameters, PatternSyntax body, Span span) {}
