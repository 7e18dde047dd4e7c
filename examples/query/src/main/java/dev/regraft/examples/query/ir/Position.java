package dev.regraft.examples.query.ir;

/** A place in the text of a query. Both numbers start at 1. */
public record Position(int line, int column) {}
