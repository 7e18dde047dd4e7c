/** The typed IR and what it means. It knows no back end. */
@NullMarked
package dev.regraft.examples.query.ir;

import org.jspecify.annotations.NullMarked;
