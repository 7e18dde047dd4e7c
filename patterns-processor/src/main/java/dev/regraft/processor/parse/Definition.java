package dev.regraft.processor.parse;

import java.util.List;

/** {@code pattern name(parameters) = body} */
public record Definition(Name name, List<Name> parameters, PatternSyntax body) {}
