/** The annotation processor. {@link dev.regraft.processor.Pipeline} shows its phases in order. */
@NullMarked
package dev.regraft.processor;

import org.jspecify.annotations.NullMarked;
