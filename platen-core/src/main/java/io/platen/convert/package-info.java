/** Reads sources into an output format on several threads, in order. */
@NullMarked
package io.platen.convert;

import org.jspecify.annotations.NullMarked;
