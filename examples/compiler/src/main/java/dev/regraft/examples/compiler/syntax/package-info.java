/** The parser. */
@NullMarked
package dev.regraft.examples.compiler.syntax;

import org.jspecify.annotations.NullMarked;
