/** Checks the values of a row against the rules of their fields, in reading and in writing. */
@NullMarked
package io.platen.internal.rules;

import org.jspecify.annotations.NullMarked;
