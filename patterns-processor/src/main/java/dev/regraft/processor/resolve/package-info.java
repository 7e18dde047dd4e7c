/** Phase 3: resolves the names in rules and checks their types, so that generated code compiles. */
@NullMarked
package dev.regraft.processor.resolve;

import org.jspecify.annotations.NullMarked;
