/** The entry point of the plain Java API. */
@NullMarked
package io.platen;

import org.jspecify.annotations.NullMarked;
