/** The processor's view of Java: types, members, annotations and fragments of code. */
@NullMarked
package dev.regraft.processor.java;

import org.jspecify.annotations.NullMarked;
