/** The optimiser. */
@NullMarked
package dev.regraft.examples.query.rules;

import org.jspecify.annotations.NullMarked;
