/** From text to the typed IR, in one pass. */
@NullMarked
package dev.regraft.examples.query.syntax;

import org.jspecify.annotations.NullMarked;
