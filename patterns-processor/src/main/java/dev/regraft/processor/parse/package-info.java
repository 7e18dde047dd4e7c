/** Phase 2: turns the text of rules into syntax trees. */
@NullMarked
package dev.regraft.processor.parse;

import org.jspecify.annotations.NullMarked;
