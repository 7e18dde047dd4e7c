/** The IR of the source language, its meaning and its text. */
@NullMarked
package dev.regraft.examples.compiler.ir;

import org.jspecify.annotations.NullMarked;
