/** Phase 6: writes the Java source of matchers and of IR descriptors. */
@NullMarked
package dev.regraft.processor.emit;

import org.jspecify.annotations.NullMarked;
