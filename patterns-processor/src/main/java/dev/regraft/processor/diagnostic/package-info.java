/** Errors and warnings: their tags, their places and their wording. */
@NullMarked
package dev.regraft.processor.diagnostic;

import org.jspecify.annotations.NullMarked;
