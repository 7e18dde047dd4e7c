/** Phase 1: reads the user's IR into a model of operations, fields and groups. */
@NullMarked
package dev.regraft.processor.ir;

import org.jspecify.annotations.NullMarked;
